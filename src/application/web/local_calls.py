"""The calls that a web process answers without the ticker applying them."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ...domain.garden.commands import GardenCall
from ...domain.wire.base import Command, Message, Refused, name_of
from ...domain.wire.commands import Connect, GetHealth, GetState
from ...domain.wire.replies import Connected, Health, Time
from ..errors import OutcomeUnknown
from ..gardens.access import GardenAccess
from ..gardens.service import GardenService
from ..monitor import Monitor
from ..replies import BUSY, INTERNAL_ERROR, Outcome, refusal, success
from .connection import Connection
from .feed_reader import FeedReader
from .room_queries import RoomQueries
from .secret_checker import SecretChecker, player_id
from .socket_registry import SocketRegistry

log = logging.getLogger(__name__)


@dataclass
class LocalCalls:
    sockets: SocketRegistry
    feed_reader: FeedReader
    resynchronise: Callable[[Connection], None]
    queries: RoomQueries
    secrets: SecretChecker
    garden_access: GardenAccess
    gardens: GardenService
    health: Callable[[], Awaitable[Health]]
    monitor: Monitor

    async def answer(self, connection: Connection, call_id: int, command: Command) -> None:
        try:
            if isinstance(command, GetState):
                outcome = await self._state(connection)
            else:
                outcome = success(await self._reply(connection, command))
        except Refused as refused:
            outcome = refusal(refused)
        except OutcomeUnknown:
            connection.lose()
            return
        except Exception:
            log.exception("Cannot answer %s", name_of(type(command)))
            outcome = INTERNAL_ERROR
        connection.answer(call_id, outcome)
        self.sockets.stirred.set()
        self.monitor.call_answered(name_of(type(command)), outcome.name)

    async def _reply(self, connection: Connection, command: Command) -> Message | None:
        if isinstance(command, Connect):
            return await self._connect(connection, command)
        if isinstance(command, GardenCall):
            since_ms = await self.garden_access.open(connection, command)
            return await self.gardens.answer(connection.player, command, self.feed_reader.now(), since_ms)
        if isinstance(command, GetHealth):
            return await self.health()
        return Time(self.feed_reader.now())

    async def _state(self, connection: Connection) -> Outcome:
        """Waiting for it keeps later calls out of it. A socket that is not reading is not given more to read."""
        return BUSY if (connection.stalled_s or 0) > 1 else await self.queries.state_reply()

    async def _connect(self, connection: Connection, command: Connect) -> Connected:
        if connection.connected:
            raise Refused("bad request", detail="`method` may be `connect` only once")
        secret = command.moderator_secret
        accepted = secret if secret and await self.secrets.check(secret, command.moderator_pass) else None
        if command.player_secret:
            connection.player = connection.caller = player_id(command.player_secret)
        if not self.sockets.identify(connection, accepted):
            raise Refused("room full")
        connection.connected, connection.bot = True, command.bot
        self.resynchronise(connection)
        return Connected(connection.player, connection.moderator, accepted and self.secrets.pass_for(accepted))
