"""Everyone who is connected to this web process."""

import asyncio

from .connection import Connection


class Audience:
    """`stirred` is set whenever some socket may have something to be sent."""

    def __init__(self) -> None:
        self.connections: dict[Connection, None] = {}
        self.tabs: dict[str, list[Connection]] = {}
        self.moderators: set[Connection] = set()
        self.awaiting_snapshot: set[Connection] = set()
        self.changed_players: dict[str, None] = {}  # came or went since the last batch
        self.taps = 0  # since the last pass of the sweep
        self.stirred = asyncio.Event()

    def identify(self, connection: Connection) -> None:
        if connection.moderator:
            self.moderators.add(connection)
        if connection.player:
            self.tabs.setdefault(connection.player, []).append(connection)
            self.changed_players[connection.player] = None

    def remove(self, connection: Connection) -> None:
        self.connections.pop(connection, None)
        self.moderators.discard(connection)
        self.awaiting_snapshot.discard(connection)
        player = connection.player
        if player and connection in self.tabs.get(player, ()):
            self.tabs[player].remove(connection)
            if not self.tabs[player]:
                del self.tabs[player]
                self.changed_players[player] = None
