"""Stored format 1: the room as a head, a record for each player and score, and a journal of recent scores.

A click changes only a score, so a commit appends its scores as one journal entry instead of rewriting a record for
each. When an entry grows old, the scores that first changed in it are folded into their records and it is dropped.
Entries hold results, never commands, so a changed rule cannot change the past.
"""

from collections import deque
from collections.abc import Iterable

import msgspec
from msgspec import Struct, field

from ...domain.news import News
from ...domain.records import Core, Player, Score
from ...domain.room import Room
from ..errors import StoreError
from ..messages import Changes, Stored

SCORES_PER_PLAYER = 8  # the journal's length: longer folds less often and loads more slowly
MOST_ENTRIES = 2000
MOST_SENDERS = 256

_encode = msgspec.msgpack.Encoder().encode
_players = msgspec.msgpack.Decoder(Player)
_scores = msgspec.msgpack.Decoder(Score)
_entries = msgspec.msgpack.Decoder(list[Score])


class Head(Struct):
    """`marks` has the highest batch number applied for each recent sender."""

    seq: int = 0
    core: Core = field(default_factory=Core)
    marks: dict[str, int] = field(default_factory=dict)


class Ledger:
    def __init__(self, stored: Stored) -> None:
        """Raises `StoreError` if the bytes are not a whole room."""
        self._journal: deque[tuple[int, list[str]]] = deque()  # each entry's length, and who first changed in it
        self._length = 0
        self._unfolded: set[str] = set()
        try:
            self.head = msgspec.msgpack.decode(stored.head, type=Head) if stored.stamp else Head()
            self.players = [_players.decode(value) for key, value in stored.records.items() if key.startswith("p:")]
            scores = {key[2:]: _scores.decode(value) for key, value in stored.records.items() if key.startswith("s:")}
            for entry in stored.journal:
                changed = {score.id: score for score in _entries.decode(entry)}
                scores |= changed
                self._note_entry(changed)
            self.scores = [scores[player.id] for player in self.players]
        except (msgspec.DecodeError, KeyError) as error:
            raise StoreError(f"the stored room is damaged ({error})") from error

    def mark(self, sender: str, number: int) -> None:
        marks = self.head.marks
        marks.pop(sender, None)
        marks[sender] = number
        if len(marks) > MOST_SENDERS:
            del marks[next(iter(marks))]

    def changes(self, room: Room, news: News) -> Changes:
        """The next commit's writes, whose cost follows what changed and not the size of the room."""
        self.head.seq += 1
        self.head.core = room.core
        room.core.now = room.now
        if news.wiped:
            self._journal.clear()
            self._unfolded.clear()
            self._length = 0
        changes = Changes(
            _encode(self.head),
            news.wiped,
            [f"{kind}:{player}" for player in news.forgotten for kind in "ps"],
            {f"p:{player.id}": _encode(player) for player in news.players.values()},
        )
        if news.scores:
            changes.entry = _encode(list(news.scores.values()))
            self._note_entry(news.scores)
        while self._length > SCORES_PER_PLAYER * len(room.scores) or len(self._journal) > MOST_ENTRIES:
            length, first_changed = self._journal.popleft()
            self._length -= length
            self._unfolded.difference_update(first_changed)
            changes.records |= {f"s:{it}": _encode(room.scores[it]) for it in first_changed if it in room.scores}
            changes.dropped_entries += 1
        return changes

    def _note_entry(self, players: Iterable[str]) -> None:
        changed = set(players)
        first_changed = changed - self._unfolded
        self._unfolded |= first_changed
        self._journal.append((len(changed), sorted(first_changed)))
        self._length += len(changed)
