"""The calls that a web process answers without the ticker applying them."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ...domain.garden.commands import GardenCall, GrantCandy
from ...domain.methods import name_of
from ...domain.wire.base import Command, Message, Refused
from ...domain.wire.commands import Connect, GetHealth, GetState, Search
from ...domain.wire.internal import OpenGarden
from ...domain.wire.panel import Health
from ...domain.wire.replies import Connected, Found, Time
from ..errors import OutcomeUnknown
from ..gardens.desk import GardenDesk
from ..monitor import Monitor
from ..replies import BUSY, INTERNAL_ERROR, outcome_of, refusal, success
from .audience import Audience
from .connection import Connection
from .doorman import Doorman, player_id
from .downlink import Downlink
from .questions import Questions

log = logging.getLogger(__name__)


@dataclass
class FrontDesk:
    audience: Audience
    downlink: Downlink
    questions: Questions
    doorman: Doorman
    gardens: GardenDesk
    health: Callable[[], Awaitable[Health]]
    monitor: Monitor

    async def answer(self, connection: Connection, call_id: int, command: Command) -> None:
        try:
            if isinstance(command, GetState):
                reply = await self._state(connection)
            else:
                reply = success(await self._reply(connection, command))
        except Refused as refused:
            reply = refusal(refused)
        except OutcomeUnknown:
            connection.lose()
            return
        except Exception:
            log.exception("Cannot answer %s", name_of(type(command)))
            reply = INTERNAL_ERROR
        connection.answer(call_id, reply)
        self.audience.stirred.set()
        self.monitor.call_answered(name_of(type(command)), outcome_of(reply))

    async def _reply(self, connection: Connection, command: Command) -> Message | None:
        if isinstance(command, Connect):
            return await self._connect(connection, command)
        if isinstance(command, GardenCall):
            await self._admit_to_garden(connection, command)
            return await self.gardens.answer(connection.player, command, self.downlink.now())
        if isinstance(command, GetHealth):
            return await self.health()
        return Time(self.downlink.now())

    async def _state(self, connection: Connection) -> str:
        """Waiting for it keeps later calls out of it. A socket that is not reading is not given more to read."""
        return BUSY if (connection.stalled_s or 0) > 1 else await self.questions.state_reply()

    async def _connect(self, connection: Connection, command: Connect) -> Connected:
        if connection.connected:
            raise Refused("bad request", detail="`method` may be `connect` only once")
        if command.moderator_secret:
            connection.moderator = await self.doorman.accepts(command.moderator_secret)
        if command.player_secret:
            connection.player = connection.caller = player_id(command.player_secret)
        connection.connected, connection.bot = True, command.bot
        self.audience.identify(connection)
        self.downlink.resynchronise(connection)
        return Connected(connection.player, connection.moderator)

    async def _admit_to_garden(self, connection: Connection, command: GardenCall) -> None:
        """The room is asked once for each socket, so that gardening itself never passes through the ticker."""
        if isinstance(command, GrantCandy):
            found = await self.questions.ask(Search(command.player), Found)
            if command.player not in self.audience.tabs and all(it.id != command.player for it in found.players):
                raise Refused("no target")
            await self.questions.ask(OpenGarden(), object, command.player)
            return
        # A ban or a wipe in the same commit takes the admission back, and the room is then asked again.
        while connection.player and not connection.admitted:
            connection.admitted = True
            try:
                await self.questions.ask(OpenGarden(), object, connection.player)
            except BaseException:
                connection.admitted = False
                raise
