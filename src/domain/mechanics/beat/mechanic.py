"""The whole room taps on one beat. If enough of its taps fall together, the shield goes up."""

import heapq
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...challenge import Challenge, Contestant
from ...engine.bots import Turn
from ...engine.mechanic import Fields
from ...engine.records import Score
from ...wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

BEATS, PERIOD_MS = 20, 750
ON_BEAT_MS = 150
SHIELD_PERCENT = 50  # of every beat of every character
BOON, CURSE = 5, -3
BOT_ERROR_MS = 130
HITS, OFF_MS, BEAT, BEAT_OFF_MS = range(4)


class Rhythm(Struct):
    hits: list[int] = []  # on each beat
    heads: int = 1


class Drummer(Contestant):
    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> Turn:
        beat = round((now - challenge.starts_at) / PERIOD_MS)
        error_ms = round(max(-300, min(300, self.random.gauss(0, BOT_ERROR_MS))))
        tap = ActInChallenge(challenge.id, at=now) if beat else None
        return tap, challenge.starts_at + (beat + 1) * PERIOD_MS + error_ms


class Beat(Challenge):
    name = "beat"
    play_ms = BEATS * PERIOD_MS + PERIOD_MS // 2
    blank_notes = (0, 0, 0, -1)
    awards = ("beats",)
    behaviour = Drummer
    state: Rhythm

    def begin(self, command: StartChallenge) -> None:
        self.state = Rhythm([0] * BEATS, max(1, len(self.players)))

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        """Beat 1 falls one period after the start. A second tap on a beat spoils it, so mashing earns nothing."""
        notes, since_ms = self.notes_of(score), self.moment_of(command) - self.run.starts_at
        beat = round(since_ms / PERIOD_MS)
        off_ms = since_ms - beat * PERIOD_MS
        hit = notes[BEAT] < beat <= BEATS and abs(off_ms) <= ON_BEAT_MS
        if hit:
            self._count(notes, beat, abs(off_ms), 1)
        elif beat == notes[BEAT] and notes[BEAT_OFF_MS] >= 0:
            self._count(notes, beat, notes[BEAT_OFF_MS], -1)
        if beat >= notes[BEAT]:
            notes[BEAT], notes[BEAT_OFF_MS] = beat, abs(off_ms) if hit else -1
        return Acted(hit, {**self.own(notes), "offMs": off_ms})

    def finish(self) -> None:
        for player, notes in self.notes.items():
            self.award(player, notes[HITS] // 2)
            self.count(player, "beats", notes[HITS])
        steadiest = heapq.nlargest(3, self.notes.items(), key=lambda it: (it[1][HITS], -it[1][OFF_MS]))
        self.run.named = [(player, notes[HITS]) for player, notes in steadiest if notes[HITS]]
        self.sway(BOON if self._shield() >= SHIELD_PERCENT else CURSE)

    def live(self) -> dict[str, Any]:
        together = [100 * hits // self._heads() for hits in self.state.hits]
        return {
            "periodMs": PERIOD_MS,
            "withinMs": ON_BEAT_MS,
            "together": together,
            "shield": self._shield(),
            "need": SHIELD_PERCENT,
        }

    def own(self, notes: list[int]) -> Fields:
        return {"hits": notes[HITS]}

    def _count(self, notes: list[int], beat: int, off_ms: int, sign: int) -> None:
        notes[HITS] += sign
        notes[OFF_MS] += sign * off_ms
        self.state.hits[beat - 1] += sign

    def _heads(self) -> int:
        return max(self.state.heads, len(self.notes))

    def _shield(self) -> int:
        return 100 * sum(self.state.hits) // (BEATS * self._heads())
