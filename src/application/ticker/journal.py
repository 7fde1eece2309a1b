"""Keeping a room's journal short, without rewriting the record of any score that keeps changing."""

from collections.abc import Collection
from dataclasses import dataclass, field

SCORES_PER_PLAYER = 3  # in each half: more folds fewer scores, and loads more slowly
LOOKED_AT_ONCE = 400
MOST_ENTRIES = 1000  # in each half


@dataclass(slots=True)
class _Half:
    entries: int = 0
    length: int = 0
    players: set[str] = field(default_factory=set)


class Journal:
    """What the stored journal holds, as an older and a newer half.

    Once the newer is full, the scores that only the older has are *folded* into their records, and it is dropped.
    """

    def __init__(self) -> None:
        self._older, self._newer = _Half(), _Half()

    def note_entry(self, players: Collection[str]) -> None:
        newer = self._newer
        newer.entries += 1
        newer.length += len(players)
        newer.players.update(players)

    def fold(self, crowd: int, written: int) -> tuple[list[str], int]:
        """Whose records to write, and how many entries to drop. It keeps pace with the scores just `written`."""
        older, newer = self._older, self._newer
        if newer.length <= SCORES_PER_PLAYER * crowd + LOOKED_AT_ONCE and newer.entries <= MOST_ENTRIES:
            return [], 0
        looked_at = [older.players.pop() for _ in range(min(len(older.players), max(LOOKED_AT_ONCE, written)))]
        folded = [player for player in looked_at if player not in newer.players]
        if older.players:
            return folded, 0
        self._older, self._newer = newer, _Half()
        return folded, older.entries
