"""Each tap is a step toward the owl. A tap while it looks sends you back to the start."""

import heapq
from bisect import bisect_right

from msgspec import Struct

from hellowin.mechanic import (
    FASTEST_TAP_MS,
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


class Watch(Struct):
    """Its times are in ms from the start of play."""

    looks: list[tuple[int, int]] = []
    first_home: list[str] = []
    home: int = 0
    need: int = 1  # half the room
    caught: int = 0
    home_at: list[int] = []  # when each of `first_home` made their last step


class Creep(Struct, array_like=True):
    steps: int = 0
    caught: int = 0
    caught_at: int = -1  # the look at which they were last caught
    place: int = 0


class Creeper(Contestant):
    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        for begins, ends in challenge.live["looks"]:
            if begins <= now < ends:
                careless = now < begins + ALLOWANCE_MS or self.random.random() < CARELESS
                again_at = begins + ALLOWANCE_MS + 1 if now < begins + ALLOWANCE_MS else ends
                return (ActInChallenge(challenge.id) if careless else None), self.brain.after(again_at, 100)
        return ActInChallenge(challenge.id), self.brain.after(now, self.brain.tap_ms)


class Freeze(Challenge[Creep]):
    name = "freeze"
    play_ms = 24_000
    behaviour = Creeper
    state: Watch

    def begin(self, command: StartChallenge) -> None:
        """The looks are told in advance, so that every phone turns the owl at the same moment on any network."""
        self.state, random, at = Watch(), self.room.random, 0
        looks = self.state.looks
        while (at := at + random.randint(*(AWAY_MS if looks else FIRST_AWAY_MS))) < self.play_ms - LOOK_MS[1]:
            looks.append((at, at := at + random.randint(*LOOK_MS)))

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        watch, notes, at = self.state, self.notes_of(player), self.moment_of(command) - self.run.starts_at
        look = next((number for number, (begins, ends) in enumerate(watch.looks) if begins <= at < ends), None)
        if notes.place or (look is not None and at < watch.looks[look][0] + ALLOWANCE_MS):
            return self.acted(player, counted=False)
        if look is None:
            farthest = HEAD_START + at // FASTEST_TAP_MS
            notes.steps += notes.steps < farthest and self.is_human_pace(player, command)
        elif notes.caught_at != look:
            notes.steps, notes.caught, notes.caught_at = 0, notes.caught + 1, look
            watch.caught += 1
        if notes.steps >= DISTANCE:
            self._come_home(player.id, at)
        return self.acted(player)

    def tick(self) -> None:
        """Once everyone is home there is nothing left to watch."""
        self.state.need = max(1, (len(self.players) + 1) // 2)
        if 0 < self.everyone <= self.state.home:
            self.run.ends_at = min(self.run.ends_at, max(self.room.now, self.run.starts_at + SHORTEST_PLAY_MS))

    def finish(self) -> None:
        for player, notes in self.notes.items():
            self.award(player, _points(notes))
        self.run.named = self._front()
        self.sway(BOON if self.state.home >= self.state.need else -BOON)

    def view(self) -> object:
        """`bands` counts the players at each tenth of the way, and those who are home last."""
        watch, bands = self.state, [0] * (BANDS + 1)
        bands[0] = max(0, len(self.players) - len(self.notes))
        for notes in self.notes.values():
            bands[notes.steps * BANDS // DISTANCE] += 1
        return {
            "looks": [[self.run.starts_at + ms for ms in look] for look in watch.looks],
            "distance": DISTANCE,
            "bands": bands,
            "need": watch.need,
            "caught": watch.caught,
            "front": [{**who, "steps": steps} for it, steps in self._front() if (who := self.guests.portrait(it))],
        }

    def profile(self, player: Player) -> Fields:
        notes = self.notes.get(player.id)
        return {"steps": notes.steps, "caught": notes.caught, "place": notes.place} if notes else {}

    def _come_home(self, player: str, at: int) -> None:
        """The first places go by the moment of the last step, so a slow network can move those who seemed first."""
        watch, places = self.state, len(PLACE_POINTS)
        watch.home += 1
        index = bisect_right(watch.home_at, at)
        watch.home_at.insert(index, at)
        watch.first_home.insert(index, player)
        for place, it in enumerate(watch.first_home[index:], index + 1):
            if guest := self.guests.everyone.get(it):
                self.notes_of(guest).place = place if place <= places else watch.home
        del watch.home_at[places:], watch.first_home[places:]

    def _front(self) -> list[tuple[str, int]]:
        """The first who got home, and then those who are nearest to it, each with their steps."""
        home = [(player, DISTANCE) for player in self.state.first_home]
        walking = ((player, notes.steps) for player, notes in self.notes.items() if 0 < notes.steps < DISTANCE)
        return home + heapq.nlargest(len(PLACE_POINTS) - len(home), walking, key=lambda it: it[1])


def _points(notes: Creep) -> int:
    if not notes.place:
        return notes.steps // 10
    return PLACE_POINTS[notes.place - 1] if notes.place <= len(PLACE_POINTS) else HOME_POINTS
