"""One web process's parts, put together and kept running."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ...domain.wire.base import Refused
from ...domain.wire.internal import GardenEffect
from ...domain.wire.panel import Health
from ..errors import OutcomeUnknown, StoreError
from ..gardens.desk import GardenDesk
from ..monitor import Monitor
from ..ports import Clock, CommandQueue, EventFeed, Wire
from .audience import Audience
from .connection import Close, Connection
from .doorman import Doorman
from .downlink import Downlink
from .front_desk import FrontDesk
from .history import History
from .questions import Questions
from .sweep import Sweeper
from .switchboard import Switchboard
from .uplink import Uplink
from .watchdog import check_sockets

READY_WITHIN_S = 2

OpenGardens = Callable[[Callable[[GardenEffect], Awaitable[bool]]], GardenDesk]


class Gateway:
    def __init__(
        self,
        queue: CommandQueue,
        feed: EventFeed,
        open_gardens: OpenGardens,
        moderator_secrets: list[str],
        max_sockets: int,
        clock: Clock,
        monitor: Monitor,
        *,
        problems: Callable[[], Awaitable[list[str]]] | None = None,
        pass_key: str | None = None,
    ) -> None:
        self._problems = problems
        self._pass_key = pass_key
        self._max_sockets = max_sockets
        self._clock = clock
        self._monitor = monitor
        self._started_s = clock.monotonic_s()
        self._closing = False
        self._audience = audience = Audience()
        history = History()
        self._uplink = uplink = Uplink(queue, audience, history, clock, monitor)
        self._downlink = downlink = Downlink(feed, uplink, audience, history, clock, monitor)
        self._sweeper = Sweeper(audience, history, downlink.resynchronise, clock, monitor)
        self.questions = Questions(uplink, clock)
        self.doorman = Doorman(moderator_secrets, clock)
        self.gardens = open_gardens(self._apply_effect)
        desk = FrontDesk(audience, downlink, self.questions, self.doorman, self.gardens, self._health, monitor)
        self._switchboard = Switchboard(uplink, audience, desk.answer, clock, monitor)
        self.receive = self._switchboard.receive

    async def run(self) -> None:
        """Fails as soon as a loop does. A task group would wait for the rest, and Redis can swallow a cancellation."""

        async def send_batches() -> None:
            await self._downlink.following.wait()
            await self._uplink.run()

        loops = self._downlink.run(), self._sweeper.run(), self.gardens.keep(), self._keep_time(), send_batches()
        await asyncio.gather(*loops)

    def open(self, wire: Wire, *, guest: bool = False) -> Connection | None:
        """None if the socket was turned away."""
        if self._closing:
            wire.close(Close.RESTARTING, "restarting")
        elif len(self._audience.connections) >= self._max_sockets:
            wire.close(Close.ROOM_FULL, "room full")
        else:
            connection = Connection(wire, guest=guest)
            self._audience.connections[connection] = None
            return connection
        return None

    def close(self, connection: Connection) -> None:
        # On shutdown nobody is reported gone, which gives them time to reach another process.
        if not self._closing:
            self._audience.remove(connection)
            if self._audience.changed_players:
                self._uplink.send_soon()

    def shut_down(self) -> None:
        self._closing = True
        for connection in self._audience.connections:
            connection.wire.close(Close.RESTARTING, "restarting")

    async def is_ready(self) -> bool:
        """Whether the room answers."""
        with suppress(Refused, OutcomeUnknown, TimeoutError):
            async with asyncio.timeout(READY_WITHIN_S):
                return not self._closing and bool(await self.questions.state())
        return False

    async def _keep_time(self) -> None:
        """Timeouts count these turns, not the clock, so a frozen process wakes to no mass departure."""
        while True:
            await asyncio.sleep(1)
            self._monitor.web_measured(len(self._audience.connections))
            check_sockets(self._audience)
            self._uplink.each_second()
            self._switchboard.each_second()
            self._sweeper.each_second()

    async def _apply_effect(self, effect: GardenEffect) -> bool:
        with suppress(Refused, OutcomeUnknown):
            await self.questions.ask(effect, object)
            return True
        return False

    async def _health(self) -> Health:
        ready, backlog, failed = await self.is_ready(), 0, 0
        try:
            backlog, failed = await self.gardens.counts()
        except StoreError:
            ready = False
        connections = self._audience.connections
        return Health(
            ready=ready,
            sockets=len(connections),
            guests=sum(connection.guest and bool(connection.player) for connection in connections),
            reply_ms=round(self._uplink.reply_s * 1000),
            frame_ms=round(self._sweeper.pass_s * 1000),
            uptime_s=round(self._clock.monotonic_s() - self._started_s),
            garden_backlog=backlog,
            garden_failed=failed,
        )
