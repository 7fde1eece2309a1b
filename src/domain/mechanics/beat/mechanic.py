"""The whole room taps on one beat. If enough of its taps fall together, the shield goes up."""

import heapq

from msgspec import Struct

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    ChallengeView,
    Contestant,
    Fields,
    Player,
    Snapshot,
    StartChallenge,
    Turn,
    Walker,
)

BEATS, PERIOD_MS = 20, 750
ON_BEAT_MS = 150
SHIELD_PERCENT = 50  # of every beat of every character
BOON, CURSE = 5, -3
BOT_ERROR_MS = 130


class Rhythm(Struct):
    hits: list[int] = []  # on each beat
    heads: int = 1


class Drumming(Struct, array_like=True):
    hits: int = 0
    off_ms: int = 0  # of all hits together
    beat: int = 0  # the last that was tapped at
    beat_off_ms: int = -1  # below zero unless that one is a hit


class Drummer(Contestant):
    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        beat = round((now - challenge.starts_at) / PERIOD_MS)
        error_ms = round(max(-300, min(300, self.random.gauss(0, BOT_ERROR_MS))))
        tap = ActInChallenge(challenge.id, at=now) if beat else None
        return tap, challenge.starts_at + (beat + 1) * PERIOD_MS + error_ms


class Beat(Challenge[Drumming]):
    name = "beat"
    play_ms = BEATS * PERIOD_MS + PERIOD_MS // 2
    reserves = awards = ("beats",)
    behaviour = Drummer
    state: Rhythm

    def begin(self, command: StartChallenge) -> None:
        self.state = Rhythm([0] * BEATS, max(1, len(self.players)))

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        """Beat 1 falls one period after the start. A second tap on a beat spoils it, so mashing earns nothing."""
        notes, since_ms = self.notes_of(player), self.moment_of(command) - self.run.starts_at
        beat = round(since_ms / PERIOD_MS)
        off_ms = since_ms - beat * PERIOD_MS
        hit = notes.beat < beat <= BEATS and abs(off_ms) <= ON_BEAT_MS
        if hit:
            self._count(notes, beat, abs(off_ms), 1)
        elif beat == notes.beat and notes.beat_off_ms >= 0:
            self._count(notes, beat, notes.beat_off_ms, -1)
        if beat >= notes.beat:
            notes.beat, notes.beat_off_ms = beat, abs(off_ms) if hit else -1
        return Acted(hit, {**self.profile(player), "offMs": off_ms})

    def finish(self) -> None:
        for player, notes in self.notes.items():
            self.award(player, notes.hits // 2)
            self.count(player, "beats", notes.hits)
        steadiest = heapq.nlargest(3, self.notes.items(), key=lambda it: (it[1].hits, -it[1].off_ms))
        self.run.named = [(player, notes.hits) for player, notes in steadiest if notes.hits]
        self.sway(BOON if self._shield() >= SHIELD_PERCENT else CURSE)

    def view(self) -> object:
        together = [100 * hits // self._heads() for hits in self.state.hits]
        return {
            "periodMs": PERIOD_MS,
            "withinMs": ON_BEAT_MS,
            "together": together,
            "shield": self._shield(),
            "need": SHIELD_PERCENT,
        }

    def profile(self, player: Player) -> Fields:
        return {"hits": self.notes[player.id].hits} if player.id in self.notes else {}

    def _count(self, notes: Drumming, beat: int, off_ms: int, sign: int) -> None:
        notes.hits += sign
        notes.off_ms += sign * off_ms
        self.state.hits[beat - 1] += sign

    def _heads(self) -> int:
        return max(self.state.heads, len(self.notes))

    def _shield(self) -> int:
        return 100 * sum(self.state.hits) // (BEATS * self._heads())
