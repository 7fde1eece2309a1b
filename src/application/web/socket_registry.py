"""A room's sockets in this web process, and who gives way when there are too many."""

import asyncio

from ..ports import Clock
from .connection import Close, Connection
from .rota import Rota

# Sockets beyond the limit, since nobody can tell the host from a guest before `connect`. Each takes a descriptor.
LEAST_SPARE, MOST_SPARE = 16, 128
CONNECT_WITHIN_S = 3  # in a full room


class ProcessSockets:
    """The sockets of every room in this process, which share its limit and its time."""

    def __init__(self, most: int, clock: Clock) -> None:
        self.most = most
        self.count = 0
        self.rooms = 0  # that have any
        self.rota = Rota(clock)


class SocketRegistry:
    """`stirred` is set whenever some socket may have something to be sent."""

    def __init__(self, max_sockets: int, process: ProcessSockets) -> None:
        self._own_limit = max_sockets
        self.process = process
        self._spare = min(MOST_SPARE, max(LEAST_SPARE, max_sockets // 16))
        self._strangers: dict[Connection, int] = {}  # have not said `connect`, since that second; oldest first
        self._second = 0
        self.connections: dict[Connection, None] = {}
        self.tabs: dict[str, list[Connection]] = {}
        self.moderators: dict[Connection, str] = {}  # with the secret that each signed in with
        self.awaiting_snapshot: set[Connection] = set()
        self.changed_players: dict[str, None] = {}  # came or went since the last batch
        self.taps = 0  # since the last pass of the sweep
        self.stirred = asyncio.Event()

    @property
    def _max_sockets(self) -> int:
        return max(0, min(self._own_limit, self.process.most - self.process.count + len(self.connections)))

    def add(self, connection: Connection) -> None:
        if self._strangers and len(self.connections) >= self._max_sockets + self._spare:
            self._turn_away(next(iter(self._strangers)))
        self.process.rooms += not self.connections
        self.connections[connection] = None
        self.process.count += 1
        self._strangers[connection] = self._second

    def identify(self, connection: Connection, moderator_secret: str | None = None) -> bool:
        """Give a place to a socket that has said `connect`. False if it was turned away, which a moderator never is."""
        is_full = len(self.connections) - len(self._strangers) >= self._max_sockets
        if self._strangers.pop(connection, None) is None or (is_full and not moderator_secret):
            self._turn_away(connection)
            return False
        if moderator_secret:
            connection.moderator, self.moderators[connection] = True, moderator_secret
        if connection.player:
            self.tabs.setdefault(connection.player, []).append(connection)
            self.changed_players[connection.player] = None
        return True

    def remove(self, connection: Connection, *, quietly: bool = False) -> None:
        """Unless it goes `quietly`, the room is told of a player's last socket."""
        if connection in self.connections:
            del self.connections[connection]
            self.process.count -= 1
            self.process.rooms -= not self.connections
        self._strangers.pop(connection, None)
        self.moderators.pop(connection, None)
        self.awaiting_snapshot.discard(connection)
        player = connection.player
        if player and not quietly and connection in self.tabs.get(player, ()):
            self.tabs[player].remove(connection)
            if not self.tabs[player]:
                del self.tabs[player]
                self.changed_players[player] = None

    def sign_out(self, connection: Connection) -> None:
        """Closing takes a moment, in which it must neither give orders nor be told what only the host may know."""
        connection.moderator = False
        del self.moderators[connection]
        connection.wire.close(Close.SECRET_REPLACED, "the secret was replaced")

    def each_second(self) -> None:
        self._second += 1
        while self._strangers and len(self.connections) > self._max_sockets:
            oldest, since = next(iter(self._strangers.items()))
            if self._second - since <= CONNECT_WITHIN_S:
                return
            self._turn_away(oldest)

    def _turn_away(self, connection: Connection) -> None:
        self.remove(connection)
        connection.wire.close(Close.ROOM_FULL, "room full")
