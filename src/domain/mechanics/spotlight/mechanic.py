"""One guest throws a pumpkin at a swinging target, and everyone else's cheers make the target wider."""

import math

from msgspec import Struct

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    ChallengeView,
    Contestant,
    Player,
    Snapshot,
    StartChallenge,
    Turn,
    Walker,
)

CHEER_MS, TURN_MS, MOST_DRAWS = 7000, 7000, 3
SWING_MS = 2400
FLIGHT_MS = 1200
LATE_THROW_MS = 600  # the next draw waits so long for a throw that is on its way
CHEER = 1  # the `choice` of a tap that is never a throw
NARROWEST, WIDEST = 0.25, 0.7  # of the swing, to either side of the middle
FULL_CHEER = 15  # taps for each head
HIT_POINTS, MISS_POINTS, CHEER_POINTS = 15, 5, 3
BOON, CURSE = 5, -2


class Throw(Struct):
    thrower: str | None = None
    turn_ms: int = 0  # from the start of play to the start of the swing
    draws: int = 0
    heads: int = 1
    cheers: int = 0
    aim: float | None = None  # where the swing was, from -1 to 1
    hit: bool = False


class Seen(Struct, array_like=True):
    times: int = 0


class Thrower(Contestant):
    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        mine = challenge.live["thrower"] and challenge.live["thrower"]["id"] == me.id
        return ActInChallenge(challenge.id, at=now), self.brain.after(now, 2500 if mine else self.brain.tap_ms * 2)


class Spotlight(Challenge):
    name = "spotlight"
    play_ms = CHEER_MS + TURN_MS
    behaviour = Thrower
    state: Throw

    def begin(self, command: StartChallenge) -> None:
        self.state = Throw(heads=max(1, len(self.players) - 1))
        self._draw(self.run.starts_at + CHEER_MS)

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        throw, now, at = self.state, self.room.now, self.moment_of(command)
        if player.id == throw.thrower and (throw.aim is not None or at < self._turn_at or command.choice == CHEER):
            return Acted(counted=False)
        if throw.aim is not None:
            if at < self.run.ends_at - FLIGHT_MS:
                self.notes_of(player)  # too late to widen the cauldron, but they did cheer
            return Acted(counted=False)
        self.notes_of(player)
        if player.id != throw.thrower:
            throw.cheers += self.is_human_pace(player, command)
            return Acted()
        throw.aim = round(math.cos((at - self._turn_at) / SWING_MS * math.tau), 2)
        throw.hit = abs(throw.aim) <= self._width()
        self.run.ends_at = now + FLIGHT_MS
        self.room.show_now()
        return Acted(own={"hit": throw.hit})

    def tick(self) -> None:
        """Someone who does not throw, or has gone, gives way to another."""
        throw, now = self.state, self.room.now
        missing = now >= self._turn_at + TURN_MS + LATE_THROW_MS or throw.thrower not in self.players
        if throw.aim is None and missing and throw.draws < MOST_DRAWS and self.players:
            self._draw(max(now + 1000, self._turn_at))

    def finish(self) -> None:
        throw = self.state
        for player in self.notes:
            if player == throw.thrower and throw.aim is not None:
                self.run.named = [(player, self.award(player, HIT_POINTS if throw.hit else MISS_POINTS))]
            elif throw.hit:
                self.award(player, CHEER_POINTS)
        self.sway(BOON if throw.hit else CURSE)

    def view(self) -> object:
        """The swing is at `cos(2π × (time − turnAt) / swingMs)`, and a throw hits if that is within `width` of 0."""
        throw = self.state
        return {
            "thrower": self.guests.portrait(throw.thrower),
            "turnAt": self._turn_at,
            "swingMs": SWING_MS,
            "flightMs": FLIGHT_MS,
            "width": self._width(),
            "aim": throw.aim,
            "hit": throw.hit,
        }

    @property
    def _turn_at(self) -> int:
        return self.run.starts_at + self.state.turn_ms

    def _draw(self, turn_at: int) -> None:
        """Those who are playing come first, people before bots, and then those who were seen least."""
        room, throw = self.room, self.state

        def standing(player: Player) -> tuple[object, ...]:
            active, seen = self.guests.is_active(player.id), self.recall(player, Seen).times
            return player.id == throw.thrower, not active, player.bot, seen, room.random.random()

        if drawn := min(self.players.values(), key=standing, default=None):
            self.keep(drawn, Seen(self.recall(drawn, Seen).times + 1))
            throw.thrower, throw.turn_ms, throw.draws = drawn.id, turn_at - self.run.starts_at, throw.draws + 1
            self.run.ends_at = turn_at + TURN_MS
            room.show_now()

    def _width(self) -> float:
        cheer = 0.5 if len(self.players) == 1 else min(1, self.state.cheers / (self.state.heads * FULL_CHEER))
        return round(NARROWEST + (WIDEST - NARROWEST) * cheer, 2)
