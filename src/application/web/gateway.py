"""One room's parts in a web process, put together and kept running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ...domain.engine.hooks.catalog import Catalog
from ...domain.wire.base import Command, Refused
from ...domain.wire.replies import Health
from ..errors import OutcomeUnknown, StoreError
from ..gardens.access import GardenAccess
from ..gardens.service import GardenService
from ..monitor import Monitor
from ..ports import Clock, CommandQueue, EventFeed, Wire
from ..rooms.traits import RoomTraits
from ..shows.room_show import RoomShow
from .batch_sender import BatchSender
from .call_router import CallRouter
from .connection import Close, Connection
from .feed_reader import FeedReader
from .guess_limit import GuessLimit
from .history import History
from .local_calls import LocalCalls
from .room_queries import RoomQueries
from .routes import routes_of
from .secret_checker import SecretChecker
from .socket_registry import SocketRegistry
from .sweep import Sweeper
from .watchdog import check_sockets

READY_WITHIN_S = 2
REASONS = {Close.RESTARTING: "restarting", Close.NO_SUCH_ROOM: "no such room"}

OpenGardens = Callable[[Callable[[Command], Awaitable[bool]]], GardenService]


async def no_problems() -> list[str]:
    return []


class Gateway:
    def __init__(
        self,
        queue: CommandQueue,
        feed: EventFeed,
        open_gardens: OpenGardens,
        open_show: Callable[[RoomQueries], RoomShow],
        secrets: SecretChecker,
        sockets: SocketRegistry,
        clock: Clock,
        monitor: Monitor,
        *,
        catalog: Catalog,
        problems: Callable[[], Awaitable[list[str]]] = no_problems,
        room: RoomTraits,
    ) -> None:
        self.room = room
        self.catalog = catalog
        self.routes = routes_of(catalog)
        self._problems = problems
        self._clock = clock
        self._monitor = monitor
        self._started_s = clock.monotonic_s()
        self._closing: Close | None = None
        self._sockets = sockets
        history = History()
        self.secrets = secrets
        # Web processes tell each other of wrong guesses through a room whose feed they all follow.
        guesses = secrets.limit if room.permanent else GuessLimit(clock)
        batches = BatchSender(queue, sockets, history, guesses, clock, monitor, is_permanent=room.permanent)
        self._batches = batches
        self.queries = queries = RoomQueries(batches, clock)
        self.show = open_show(queries)
        access = GardenAccess(sockets, queries)
        self._sweeper = sweeper = Sweeper(sockets, history, batches.resynchronise, clock, monitor)
        self._feed_reader = reader = FeedReader(feed, batches, sweeper, sockets, history, access, clock, monitor)
        self.gardens = open_gardens(self._apply_effect)
        local = LocalCalls(
            sockets, reader, batches.resynchronise, queries, secrets, access, self.gardens, self._health, monitor
        )
        self._router = CallRouter(self.routes, batches, sockets, local.answer, self._confirm_moderators, clock, monitor)
        self.receive = self._router.receive
        self.blob_changes = lambda: reader.blob_changes

    async def run(self) -> None:
        """Fails as soon as a loop does."""

        async def send_batches() -> None:
            await self._feed_reader.following.wait()
            await self._batches.run()

        loops = self._feed_reader.run(), self._sweeper.run(), self.gardens.keep(), self._keep_time(), send_batches()
        tasks = list(map(asyncio.create_task, loops))
        try:
            await asyncio.gather(*tasks)
        finally:
            self._batches.close()
            for task in tasks:
                task.cancel()

    @property
    def has_sockets(self) -> bool:
        return bool(self._sockets.connections)

    def open(self, wire: Wire, *, guest: bool = False) -> Connection:
        connection = Connection(wire, guest=guest)
        if self._closing:
            wire.close(self._closing, REASONS[self._closing])
        else:
            self._sockets.add(connection)
        return connection

    def close(self, connection: Connection) -> None:
        self._sockets.remove(connection, quietly=bool(self._closing))  # so they have time to reach another process
        if self._sockets.changed_players:
            self._batches.send_soon()

    def take_secret(self, secret: str) -> None:
        """The room's secret is now this one. Panels that signed in with an earlier one are closed."""
        self.secrets.own = secret
        for connection, accepted in list(self._sockets.moderators.items()):
            if not self.secrets.still_knows(accepted):
                self._sockets.sign_out(connection)

    def shut_down(self, code: Close = Close.RESTARTING) -> None:
        self._closing = code
        for connection in self._sockets.connections:
            connection.wire.close(code, REASONS[code])

    async def is_ready(self) -> bool:
        """Whether the room answers."""
        with suppress(Refused, OutcomeUnknown, TimeoutError):
            async with asyncio.timeout(READY_WITHIN_S):
                return not self._closing and bool(await self.queries.state())
        return False

    async def _confirm_moderators(self) -> None:
        await self.secrets.refresh()
        self.take_secret(self.secrets.own)

    async def _keep_time(self) -> None:
        """Timeouts count these turns, not the clock, so a frozen process wakes to no mass departure."""
        while True:
            await asyncio.sleep(1)
            self._monitor.web_measured(self._sockets.process.count)
            check_sockets(self._sockets)
            self._sockets.each_second()
            self._batches.each_second()
            if self.has_sockets and not self.room.permanent:
                self._batches.send_soon()  # which keeps the room awake, even for a projector alone
            self._router.each_second()
            self._sweeper.each_second()

    async def _apply_effect(self, effect: Command) -> bool:
        with suppress(Refused, OutcomeUnknown):
            await self.queries.ask(effect, object)
            return True
        return False

    async def _health(self) -> Health:
        ready, problems = await asyncio.gather(self.is_ready(), self._problems())
        backlog = failed = 0
        try:
            backlog, failed = await self.gardens.counts()
        except StoreError:
            ready = False
        connections = self._sockets.connections
        return Health(
            ready=ready,
            sockets=len(connections),
            guests=sum(connection.guest and bool(connection.player) for connection in connections),
            reply_ms=round(self._batches.reply_s * 1000),
            frame_ms=round(self._sweeper.pass_s * 1000),
            uptime_s=round(self._clock.monotonic_s() - self._started_s),
            garden_backlog=backlog,
            garden_failed=failed,
            problems=problems,
        )
