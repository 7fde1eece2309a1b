"""Each tap is a step toward the owl. A tap while it looks sends you back to the start."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...challenge import Challenge, Contestant
from ...engine.bots import Turn
from ...engine.mechanic import Fields
from ...engine.records import Score
from ...engine.scores import is_human_pace
from ...wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

DISTANCE = 40
ALLOWANCE_MS = 500  # at the start of a look, for a slow network: such a tap is neither a step nor caught
AWAY_MS, LOOK_MS = (1800, 3800), (1400, 2400)
PLACE_POINTS, HOME_POINTS = (15, 12, 10), 8
BANDS = 10
BOON = 3
CARELESS = 0.12  # the share of looks at which a bot taps on
STEPS, CAUGHT, CAUGHT_AT, PLACE = range(4)


class Watch(Struct):
    looks: list[tuple[int, int]] = []
    first_home: list[str] = []
    home: int = 0
    caught: int = 0


class Creeper(Contestant):
    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> Turn:
        for begins, ends in challenge.live["looks"]:
            if begins <= now < ends:
                careless = now < begins + ALLOWANCE_MS or self.random.random() < CARELESS
                again_at = begins + ALLOWANCE_MS + 1 if now < begins + ALLOWANCE_MS else ends
                return (ActInChallenge(challenge.id) if careless else None), self.brain.after(again_at, 100)
        return ActInChallenge(challenge.id), self.brain.after(now, self.brain.tap_ms)


class Freeze(Challenge):
    name = "freeze"
    play_ms = 24_000
    blank_notes = (0, 0, -1, 0)
    behaviour = Creeper
    state: Watch

    def begin(self, command: StartChallenge) -> None:
        """The looks are told in advance, so that every phone turns the owl at the same moment on any network."""
        self.state, random, at = Watch(), self.room.random, self.run.starts_at
        while (at := at + random.randint(*AWAY_MS)) < self.run.ends_at - LOOK_MS[1]:
            self.state.looks.append((at, at := at + random.randint(*LOOK_MS)))

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        watch, notes, now = self.state, self.notes_of(score), self.room.now
        look = next((number for number, (begins, ends) in enumerate(watch.looks) if begins <= now < ends), None)
        if notes[PLACE] or (look is not None and now < watch.looks[look][0] + ALLOWANCE_MS):
            return Acted(counted=False, own=dict(self.own(notes)))
        if look is None:
            notes[STEPS] += is_human_pace(self.room, score)
        elif notes[CAUGHT_AT] != look:
            notes[STEPS], notes[CAUGHT], notes[CAUGHT_AT] = 0, notes[CAUGHT] + 1, look
            watch.caught += 1
        if notes[STEPS] >= DISTANCE:
            notes[PLACE] = watch.home = watch.home + 1
            watch.first_home += [player] * (watch.home <= len(PLACE_POINTS))
        return Acted(own=dict(self.own(notes)))

    def finish(self) -> None:
        for player, (steps, _caught, _at, place) in self.notes.items():
            points = (
                steps // 10 if not place else PLACE_POINTS[place - 1] if place <= len(PLACE_POINTS) else HOME_POINTS
            )
            self.award(player, points)
        furthest = sorted(self.notes, key=lambda player: -self.notes[player][STEPS])[: len(PLACE_POINTS)]
        self.run.named = [(player, self.notes[player][STEPS]) for player in self.state.first_home or furthest]
        self.sway(BOON if self.state.home * 2 >= len(self.players) else -BOON)

    def live(self) -> dict[str, Any]:
        """`bands` counts the players at each tenth of the way, and those who are home last."""
        watch, bands = self.state, [0] * (BANDS + 1)
        for notes in self.notes.values():
            bands[notes[STEPS] * BANDS // DISTANCE] += 1
        looks = [list(look) for look in watch.looks]
        return {"looks": looks, "distance": DISTANCE, "bands": bands, "caught": watch.caught}

    def own(self, notes: list[int]) -> Fields:
        return {"steps": notes[STEPS], "caught": notes[CAUGHT], "place": notes[PLACE]}
