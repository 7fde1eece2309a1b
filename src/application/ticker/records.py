"""A room's stored form: a head, a record for each mechanic, player and score, and a journal of recent scores.

A tap changes only a score, so a commit appends its scores as one journal entry instead of rewriting a record for
each. A few small changes ride in the head, so that most of a small room's commits write nothing else.
Entries hold results, never commands, so a changed rule cannot change the past.
"""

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
from .journal import Journal

MOST_CARRIED_BYTES = 3000
MOST_SENDERS = 256

_encode = msgspec.msgpack.Encoder().encode
_players = msgspec.msgpack.Decoder(Player)
_scores = msgspec.msgpack.Decoder(Score)
_entries = msgspec.msgpack.Decoder(list[Score])


class Head(Struct, array_like=True):
    """`marks` has the highest batch number applied for each recent sender.

    It carries mechanics' `states` that are newer than their records, and `entries` that follow those of the journal.

    It is an array because format 1's code, should it still be running, would take any map for an empty room.
    """

    seq: int
    room: RoomRecord
    marks: dict[str, int] = field(default_factory=dict)
    states: dict[str, bytes] = field(default_factory=dict)
    entries: list[bytes] = field(default_factory=list)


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
        self._journal = Journal()
        self._carried: dict[str, Score] = {}  # the scores in the head's entries
        self._stored_head = b""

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
        head, changes = self.head, Changes(b"", delta.wiped)
        head.seq, head.room, room.record.now = head.seq + 1, room.record, room.now
        if delta.wiped:
            head.states, head.entries, self._carried, self._journal = {}, [], {}, Journal()
        head.states |= delta.mechanics
        if delta.scores:
            head.entries.append(_encode(list(delta.scores.values())))
            self._carried |= delta.scores
        carried_bytes = sum(map(len, [*head.states.values(), *head.entries]))
        if delta.players or delta.forgotten or carried_bytes > MOST_CARRIED_BYTES:
            self._write_out(room, delta, changes)
        self._stored_head = changes.head = _encode(head)
        return changes

    def _write_out(self, room: Room, delta: Delta, changes: Changes) -> None:
        """Everything goes to the records and the journal, and the head carries nothing."""
        head, scores = self.head, self._carried
        changes.deleted = [f"{kind}:{player}" for player in delta.forgotten for kind in "ps"]
        changes.records = {f"p:{player.id}": _encode(player) for player in delta.players.values()}
        changes.records |= {f"m:{name}": state for name, state in head.states.items()}
        if scores:
            changes.entry = head.entries[0] if len(head.entries) == 1 else _encode(list(scores.values()))
            self._journal.note_entry(scores)
        folded, changes.dropped_entries = self._journal.fold(len(room.scores), len(scores))
        changes.records |= {f"s:{it}": _encode(room.scores[it]) for it in folded if it in room.scores}
        head.states, head.entries, self._carried = {}, [], {}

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
        in_slice = 0
        for entry in stored.journal:
            scores |= (changed := _scores_in(entry))
            self._journal.note_entry(changed)
            if (in_slice := in_slice + len(changed)) >= SLICE:
                in_slice = 0
                yield
        for entry in self.head.entries:
            self._carried |= _scores_in(entry)
        scores |= self._carried
        mechanics |= self.head.states
        self.saved = SavedRoom(self.head.room, players, [scores[player.id] for player in players], mechanics)


def _scores_in(entry: bytes) -> dict[str, Score]:
    return {score.id: score for score in _entries.decode(entry)}
