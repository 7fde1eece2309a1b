"""Whether a player may use their garden. The room decides, and each socket remembers its answer for a while."""

from ...domain.garden.commands import GardenCall, GetGarden, ModeratorCall
from ...domain.mechanics.garden.wire import GardenOpened, OpenGarden
from ...domain.wire.base import Refused
from ...domain.wire.commands import Search
from ...domain.wire.events import Removed
from ...domain.wire.replies import Found
from ..messages import PrivateUpdate
from ..web.connection import Connection, GardenPermit
from ..web.room_queries import RoomQueries
from ..web.socket_registry import SocketRegistry

_REMOVED = Removed.__struct_config__.tag


class GardenAccess:
    def __init__(self, sockets: SocketRegistry, queries: RoomQueries) -> None:
        self._sockets = sockets
        self._queries = queries

    async def open(self, connection: Connection, command: GardenCall) -> int:
        """When the garden that the call is about was first opened. Raises `Refused` if it may not be used."""
        if isinstance(command, ModeratorCall):
            found = await self._queries.ask(Search(command.player), Found)
            if command.player not in self._sockets.tabs and all(it.id != command.player for it in found.players):
                raise Refused("no target")
            return await self._ask_room(command.player, playing=True)

        playing, permit = not isinstance(command, GetGarden), connection.garden_permit
        # A moderator always asks, so that the call waits for their own earlier ones, which may hold a wipe.
        if permit and permit.since and (permit.playing or not playing) and not connection.moderator:
            return permit.since
        while True:
            permit = connection.garden_permit = GardenPermit(playing)
            permit.since = await self._ask_room(connection.player, playing=playing)
            if connection.garden_permit is permit:  # or else a ban or a wipe came with the answer
                return permit.since

    def review(self, private: PrivateUpdate | None, *, all_in_doubt: bool) -> None:
        """Forget the answers that an update may have made untrue: a removed player's, or after a wipe everyone's."""
        in_doubt = list(self._sockets.connections) if all_in_doubt else []
        for event in private.personal if private else ():
            if event.kind == _REMOVED:
                in_doubt += self._sockets.tabs.get(event.player, ())
        for connection in in_doubt:
            connection.garden_permit = None

    async def _ask_room(self, player: str | None, *, playing: bool) -> int:
        return (await self._queries.ask(OpenGarden(playing), GardenOpened, player)).since
