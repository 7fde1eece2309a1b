"""With a length set, when the next challenge is due and which it is."""

from collections.abc import Mapping

from msgspec import Struct

from ...challenge import Challenge
from ...engine.host.schedule import act_budget_ms, flexible_ms, reserved_ms
from ...engine.room import Room

USUAL_MS = 30_000  # a challenge's length, all told
LEAST_GAP_MS, LONGEST_GAP_MS = 25_000, 70_000
LONGEST_SHORT_GAP_MS = 120_000  # in the shortest evening, whose acts change often enough by themselves


class Weave(Struct):
    """`deck` has the kinds that are still to come before any is repeated. Times count only acts that can be held."""

    deck: list[str] = []
    last: str = ""
    played_ms: int = 0
    gap_ms: int = 0
    act: int = 0
    act_played_ms: int = 0

    def follow(self, room: Room, kinds: Mapping[str, Challenge]) -> None:
        """Call it on each tick between challenges."""
        if not reserved_ms(room):
            return
        progress = room.progress
        if _can_be_held(room):
            passed_ms = progress.played_ms - (self.act_played_ms if self.act == progress.index else 0)
            self.played_ms, self.gap_ms = max(0, self.played_ms + passed_ms), max(0, self.gap_ms + passed_ms)
        self.act, self.act_played_ms = progress.index, progress.played_ms
        woven = room.show.challenges
        pool = [name for name, kind in kinds.items() if kind.is_available and (woven is None or name in woven)]
        self.deck = [name for name in self.deck if name in pool]
        if not self.deck:
            self.deck = room.random.sample(pool, len(pool))
            self.deck.sort(key=lambda name: name == self.last)
        favoured = [name for name in pool if kinds[name].favoured and name != self.last]
        self.deck = [*favoured, *(name for name in self.deck if name not in favoured)]

    def due(self, room: Room) -> str | None:
        """Challenges keep step with the acts, so that they have had their share of the time when the acts have."""
        if not (self.deck and reserved_ms(room) and _can_be_held(room)) or self.gap_ms < LEAST_GAP_MS:
            return None
        owed_ms = reserved_ms(room) * self.played_ms / max(1, flexible_ms(room)) - room.round.held_ms
        longest_ms = LONGEST_SHORT_GAP_MS if room.record.host.pace == 5 else LONGEST_GAP_MS
        return self.deck[0] if owed_ms >= USUAL_MS / 2 or self.gap_ms >= longest_ms else None

    def note_start(self, kind: str) -> None:
        self.deck, self.last, self.gap_ms = [name for name in self.deck if name != kind], kind, 0

    def skip_act(self, room: Room) -> None:
        """An act that is jumped over takes its share of the challenges with it."""
        if reserved_ms(room) and _can_be_held(room):
            self.played_ms += act_budget_ms(room) or 0
            room.round.held_ms = min(reserved_ms(room), reserved_ms(room) * self.played_ms // max(1, flexible_ms(room)))

    def pass_over(self, room: Room) -> None:
        room.round.held_ms += USUAL_MS
        self.note_start(self.deck[0])


def _can_be_held(room: Room) -> bool:
    """Not a cutscene, nor an act that runs against the clock."""
    return bool(room.act.share) and not room.act.seconds and not room.is_over
