"""A room's stored form: a head, a record for each mechanic, player and score, and a journal of recent scores.

A tap changes only a score, so a commit appends its scores as one journal entry instead of rewriting a record for
each. When an entry grows old, the scores that first changed in it are folded into their records and it is dropped.
Entries hold results, never commands, so a changed rule cannot change the past.
"""

from collections import deque
from collections.abc import Collection
from itertools import filterfalse
from typing import Self

import msgspec
from more_itertools import chunked
from msgspec import Struct, field

from ...domain.engine.delta import Delta
from ...domain.engine.records import Player, RoomRecord, SavedRoom, Score
from ...domain.engine.room import Room
from ...domain.engine.slices import SLICE, Sliced, at_once
from ..errors import DamagedRoom
from ..messages import FORMAT, Changes, Stored

SCORES_PER_PLAYER = 8  # the journal's length: longer folds less often and loads more slowly
FOLDED_AT_ONCE = 400  # scores, so that a small room does not fold in every commit
MOST_ENTRIES = 2000
MOST_SENDERS = 256

_encode = msgspec.msgpack.Encoder().encode
_players = msgspec.msgpack.Decoder(Player)
_scores = msgspec.msgpack.Decoder(Score)
_entries = msgspec.msgpack.Decoder(list[Score])


class Head(Struct, array_like=True):
    """`marks` has the highest batch number applied for each recent sender.

    It is an array because format 1's code, should it still be running, would take any map for an empty room.
    """

    seq: int
    room: RoomRecord
    marks: dict[str, int] = field(default_factory=dict)


def head_of(stored: Stored) -> Head:
    """Raises `DamagedRoom`."""
    if stored.format != FORMAT:
        raise DamagedRoom(f"the stored room is damaged (it could not be migrated from format {stored.format})")
    try:
        return msgspec.msgpack.decode(stored.head, type=Head) if stored.stamp else Head(0, RoomRecord())
    except msgspec.DecodeError as error:
        raise DamagedRoom(f"the stored room is damaged ({error})") from error


class RecordKeeper:
    """Reads a stored room, and then turns each delta into writes."""

    head: Head
    saved: SavedRoom

    def __init__(self, stamp: str) -> None:
        self.stamp = stamp
        self._journal: deque[tuple[int, list[str]]] = deque()  # each entry's length, and who first changed in it
        self._length = 0
        self._stored_head = b""
        self._unfolded: set[str] = set()

    @classmethod
    def read(cls, stored: Stored) -> Self:
        """Raises `DamagedRoom` if the bytes are not a whole room."""
        return at_once(cls.reading(stored))

    @classmethod
    def reading(cls, stored: Stored) -> Sliced[Self]:
        keeper = cls(stored.stamp)
        keeper.head = head_of(stored)
        try:
            yield from keeper._decode(stored)
        except (msgspec.DecodeError, KeyError) as error:
            raise DamagedRoom(f"the stored room is damaged ({error})") from error
        return keeper

    def mark(self, sender: str, number: int) -> None:
        marks = self.head.marks
        marks.pop(sender, None)
        marks[sender] = number
        if len(marks) > MOST_SENDERS:
            del marks[next(iter(marks))]

    def has_head_of(self, room: Room) -> bool:
        """Whether the last commit stored the room's record as it is now."""
        return self.head.room is room.record and _encode(self.head) == self._stored_head

    def changes(self, room: Room, delta: Delta) -> Changes:
        """The next commit's writes, whose cost follows what changed and not the size of the room."""
        self.head.seq += 1
        self.head.room = room.record
        room.record.now = room.now
        if delta.wiped:
            self._journal.clear()
            self._unfolded.clear()
            self._length = 0
        self._stored_head = _encode(self.head)
        changes = Changes(
            self._stored_head,
            delta.wiped,
            [f"{kind}:{player}" for player in delta.forgotten for kind in "ps"],
            {f"p:{player.id}": _encode(player) for player in delta.players.values()}
            | {f"m:{name}": state for name, state in delta.mechanics.items()},
        )
        if delta.scores:
            changes.entry = _encode(list(delta.scores.values()))
            self._note_entry(delta.scores)
        longest = SCORES_PER_PLAYER * len(room.scores)
        if self._length > longest + FOLDED_AT_ONCE or len(self._journal) > MOST_ENTRIES:
            self._fold(room, changes, longest)
        return changes

    def _fold(self, room: Room, changes: Changes, longest: int) -> None:
        while self._length > longest or len(self._journal) > MOST_ENTRIES:
            length, first_changed = self._journal.popleft()
            self._length -= length
            self._unfolded.difference_update(first_changed)
            changes.records |= {f"s:{it}": _encode(room.scores[it]) for it in first_changed if it in room.scores}
            changes.dropped_entries += 1

    def _decode(self, stored: Stored) -> Sliced[None]:
        players: list[Player] = []
        scores: dict[str, Score] = {}
        mechanics: dict[str, bytes] = {}
        for some in chunked(stored.records.items(), SLICE):
            yield
            for key, value in some:
                if key[0] == "p":
                    players.append(_players.decode(value))
                elif key[0] == "s":
                    scores[key[2:]] = _scores.decode(value)
                elif key[0] == "m":
                    mechanics[key[2:]] = value
        for entry in stored.journal:
            changed, slices_read = {score.id: score for score in _entries.decode(entry)}, self._length // SLICE
            scores |= changed
            self._note_entry(changed)
            if self._length // SLICE > slices_read:
                yield
        self.saved = SavedRoom(self.head.room, players, [scores[player.id] for player in players], mechanics)

    def _note_entry(self, players: Collection[str]) -> None:
        first_changed = list(filterfalse(self._unfolded.__contains__, players))
        self._unfolded.update(first_changed)
        self._journal.append((len(players), first_changed))
        self._length += len(players)
