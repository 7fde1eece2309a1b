"""What a real store would hold, fed only from what the room says has changed."""

from dataclasses import replace
from random import Random

from msgspec import msgpack

from ...domain.engine.delta import Delta
from ...domain.engine.hooks.invariants import require
from ...domain.engine.records import Player, RoomRecord, SavedRoom, Score
from ...domain.engine.room import Room
from ...domain.game import Game
from ...domain.wire.internal import SERVERS_SHOW
from ..traffic import ByteRations

_encode = msgpack.Encoder().encode


class ShadowStore:
    def __init__(self) -> None:
        self._record = b""
        self._players: dict[str, bytes] = {}
        self._scores: dict[str, bytes] = {}
        self._mechanics: dict[str, bytes] = {}

    def commit(self, room: Room, delta: Delta) -> None:
        room.record.now = room.now
        self._record = _encode(room.record)
        if delta.wiped:
            self._players, self._scores, self._mechanics = {}, {}, {}
        for player in delta.forgotten:
            self._players.pop(player, None)
            self._scores.pop(player, None)
        self._players.update(zip(delta.players, map(_encode, delta.players.values()), strict=True))
        self._scores.update(zip(delta.scores, map(_encode, delta.scores.values()), strict=True))
        self._mechanics |= delta.mechanics

    def load(self, room: Room) -> SavedRoom:
        """The shows are stored apart from a room, so they are taken as it has them."""
        return SavedRoom(
            msgpack.decode(self._record, type=RoomRecord),
            [msgpack.decode(player, type=Player) for player in self._players.values()],
            [msgpack.decode(score, type=Score) for score in self._scores.values()],
            dict(self._mechanics),
            {it: show for it, show in room.shows.items() if it != SERVERS_SHOW},
        )

    def check_reload(self, game: Game, room: Room) -> None:
        """A room opened from the store must equal this one, which has just been committed."""
        if room.record.host.faults:
            return  # what failed is tried afresh after a load, so the two may rightly differ
        loaded = replace(game, random=Random(0)).open_room(room.now, ByteRations(), self.load(room))
        for name in ("record", "players", "scores", "present", "people", "named", "scale", "goal", "due"):
            require(getattr(loaded, name) == getattr(room, name), f"stored state reloads equal, but `{name}` differs")
        for name, state in loaded.mechanics.states().items():
            require(state == room.mechanics.states()[name], f"stored state reloads equal, but that of {name} differs")


def fingerprint(room: Room, player: str) -> object:
    """All that one player's command could change without adding to the delta, and how large that is."""
    delta = room.delta
    return (
        _encode((room.record, room.players.get(player), room.scores.get(player), delta.taps, room.mechanics.states())),
        [len(part) for part in (delta.events, delta.personal, delta.players, delta.scores, room.players, room.errands)],
        room.random.getstate(),
    )
