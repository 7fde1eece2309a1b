"""Each tap is a step toward the owl. A tap while it looks sends you back to the start."""

import heapq
from bisect import bisect_right
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...challenge import Challenge, Contestant
from ...engine.bots import Turn
from ...engine.mechanic import Fields
from ...engine.records import Score
from ...engine.scores import FASTEST_TAP_MS
from ...wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

DISTANCE = 40
ALLOWANCE_MS = 500  # at the start of a look, for a thumb in mid-air: such a tap is neither a step nor caught
HEAD_START = 10  # steps, on the fastest pace that counts
AWAY_MS, LOOK_MS = (1800, 3800), (1400, 2400)
FIRST_AWAY_MS = (1800, 2600)  # too short for the fastest thumbs, so that everyone has to stand still once
SHORTEST_PLAY_MS = 8000
PLACE_POINTS, HOME_POINTS = (15, 12, 10), 8
BANDS = 10
BOON = 3
CARELESS = 0.12  # the share of looks at which a bot taps on
STEPS, CAUGHT, CAUGHT_AT, PLACE = range(4)


class Watch(Struct):
    looks: list[tuple[int, int]] = []
    first_home: list[str] = []
    home: int = 0
    need: int = 1  # half the room
    caught: int = 0
    home_at: list[int] = []  # when each of `first_home` made their last step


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
        looks = self.state.looks
        while (at := at + random.randint(*(AWAY_MS if looks else FIRST_AWAY_MS))) < self.run.ends_at - LOOK_MS[1]:
            looks.append((at, at := at + random.randint(*LOOK_MS)))

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        watch, notes, at = self.state, self.notes_of(score), self.moment_of(command)
        look = next((number for number, (begins, ends) in enumerate(watch.looks) if begins <= at < ends), None)
        if notes[PLACE] or (look is not None and at < watch.looks[look][0] + ALLOWANCE_MS):
            return Acted(counted=False, own=dict(self.own(notes)))
        if look is None:
            farthest = HEAD_START + (at - self.run.starts_at) // FASTEST_TAP_MS
            notes[STEPS] += notes[STEPS] < farthest and self.is_human_pace(score, command)
        elif notes[CAUGHT_AT] != look:
            notes[STEPS], notes[CAUGHT], notes[CAUGHT_AT] = 0, notes[CAUGHT] + 1, look
            watch.caught += 1
        if notes[STEPS] >= DISTANCE:
            self._come_home(player, at)
        return Acted(own=dict(self.own(notes)))

    def follow(self) -> None:
        """Once everyone is home there is nothing left to watch."""
        self.state.need = max(1, (len(self.players) + 1) // 2)
        if 0 < self.everyone <= self.state.home:
            self.run.ends_at = min(self.run.ends_at, max(self.room.now, self.run.starts_at + SHORTEST_PLAY_MS))

    def postpone(self, ms: int) -> None:
        self.state.looks = [(begins + ms, ends + ms) for begins, ends in self.state.looks]
        self.state.home_at = [at + ms for at in self.state.home_at]

    def finish(self) -> None:
        for player, (steps, _caught, _at, place) in self.notes.items():
            points = (
                steps // 10 if not place else PLACE_POINTS[place - 1] if place <= len(PLACE_POINTS) else HOME_POINTS
            )
            self.award(player, points)
        self.run.named = self._front()
        self.sway(BOON if self.state.home >= self.state.need else -BOON)

    def live(self) -> dict[str, Any]:
        """`bands` counts the players at each tenth of the way, and those who are home last."""
        watch, bands = self.state, [0] * (BANDS + 1)
        bands[0] = max(0, len(self.players) - len(self.notes))
        for notes in self.notes.values():
            bands[notes[STEPS] * BANDS // DISTANCE] += 1
        return {
            "looks": [list(look) for look in watch.looks],
            "distance": DISTANCE,
            "bands": bands,
            "need": watch.need,
            "caught": watch.caught,
            "front": [{**who, "steps": steps} for player, steps in self._front() if (who := self.portrait(player))],
        }

    def own(self, notes: list[int]) -> Fields:
        return {"steps": notes[STEPS], "caught": notes[CAUGHT], "place": notes[PLACE]}

    def _come_home(self, player: str, at: int) -> None:
        """The first places go by the moment of the last step, so a slow network can move those who seemed first."""
        watch, places = self.state, len(PLACE_POINTS)
        watch.home += 1
        index = bisect_right(watch.home_at, at)
        watch.home_at.insert(index, at)
        watch.first_home.insert(index, player)
        for place, it in enumerate(watch.first_home[index:], index + 1):
            if score := self.room.scores.get(it):
                self.notes_of(score)[PLACE] = place if place <= places else watch.home
        del watch.home_at[places:], watch.first_home[places:]

    def _front(self) -> list[tuple[str, int]]:
        """The first who got home, and then those who are nearest to it, each with their steps."""
        home = [(player, DISTANCE) for player in self.state.first_home]
        walking = ((player, notes[STEPS]) for player, notes in self.notes.items() if 0 < notes[STEPS] < DISTANCE)
        return home + heapq.nlargest(len(PLACE_POINTS) - len(home), walking, key=lambda it: it[1])
