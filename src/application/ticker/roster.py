"""Who is connected, through which web processes."""

from dataclasses import dataclass, field

from ...domain.engine.players import presence
from ...domain.engine.room import Room
from ..messages import Batch

SILENCE_MS = 5000
ROAMING_MS = 10_000


@dataclass(slots=True)
class _Sender:
    players: set[str] = field(default_factory=set)
    heard_at: int = 0
    number: int = 0
    wants_panel: bool = True
    whole: bool = True  # no news of its players has been missed


class Roster:
    """Tells the room of a player's first socket and of their last, wherever those are.

    `roaming` are the players of whom no one web process knows every recent call: they have two, or have just left one.
    """

    def __init__(self, room: Room) -> None:
        self._room = room
        self._senders: dict[str, _Sender] = {}
        self._through: dict[str, list[str]] = {}
        self._left: set[str] = set()  # since `_aged_at`
        self._aged_at = 0
        self.roaming: set[str] = set()

    def senders_of(self, player: str) -> list[str]:
        return self._through.get(player, [])

    def hear(self, batch: Batch) -> bool:
        """Take a batch's joins and leaves. False if the sender must send its whole roster."""
        sender = self._senders.get(batch.sender) or self._senders.setdefault(batch.sender, _Sender())
        sender.whole = batch.roster or (sender.whole and batch.number == sender.number + 1)
        sender.heard_at, sender.number = self._room.awake_ms, batch.number
        sender.wants_panel = batch.wants_panel
        for player, bot in batch.joined.items():
            if player not in sender.players:
                sender.players.add(player)
                if player in self._through:
                    self.roaming.add(player)
                self._through.setdefault(player, []).append(batch.sender)
                presence.arrive(self._room, player, bot)
        for player in sorted(sender.players.difference(batch.joined)) if batch.roster else batch.left:
            self._leave(batch.sender, player)
        return sender.whole

    def drop_silent(self) -> None:
        for name, sender in list(self._senders.items()):
            if self._room.awake_ms - sender.heard_at > SILENCE_MS:
                for player in sorted(sender.players):
                    self._leave(name, player)
                del self._senders[name]
        self._room.wants_panel = not self._senders or any(sender.wants_panel for sender in self._senders.values())

    def age(self) -> None:
        if self._room.awake_ms - self._aged_at >= ROAMING_MS:
            self.roaming = self._left | {player for player in self.roaming if len(self.senders_of(player)) > 1}
            self._left, self._aged_at = set(), self._room.awake_ms

    def _leave(self, name: str, player: str) -> None:
        players = self._senders[name].players
        if player in players:
            players.remove(player)
            self._left.add(player)
            self.roaming.add(player)
            self._through[player].remove(name)
            if not self._through[player]:
                del self._through[player]
                presence.depart(self._room, player)
