"""Flyers and zombies are launched by the clock, and are either shot or escape, never both."""

import math
from collections import deque
from collections.abc import Mapping

from msgspec import Struct

from hellowin.mechanic import Amount, Fields, Goal, Interval, Mechanic, Positive, Scale, Setting, Settings, call

from .bot import Shooter
from .flights import plan_flight
from .invariants import FlyersInvariants
from .wire import (
    FlyerEscaped,
    FlyerKind,
    FlyerLaunched,
    FlyerShot,
    Launched,
    LaunchSpecial,
    LaunchWave,
    Shoot,
    Shot,
    SkyView,
)

KINDS: dict[Setting, tuple[FlyerKind, ...]] = {
    "bar": ("fly",),
    "day": ("duck", "chicken"),
    "sunset": ("crow",),
    "night": ("bat",),
    "moon": ("ghost",),
    "dawn": ("bird",),
}
RARE_SHARE = 0.08
GRACE_MS = 500
CLOSE_SECOND_MS = 300
MOST_OUT = 40
MOST_QUEUED = 10_000
MOST_EACH_SECOND = 8
ENDING_CHORUS = 6  # times as many flyers

_MISS = Shot(hit=False, points=0)


class Sky(Struct):
    """Flyers and zombies that are out, and those waiting their turn."""

    flyers: dict[str, FlyerLaunched] = {}
    launched: int = 0
    queued: int = 0
    next_flyer_at: int = 0
    next_zombie_at: int = 0
    shots: int = 0
    paused_zombies: int = 0  # shot, but not toward the goal


class FlyersOptions(Struct):
    """With `zombies`, they rise from the patch and shooting them is a goal."""

    zombies: bool = False


class FlyersSettings(Settings, frozen=True, kw_only=True):
    cursed_zombies_base: Amount = 15
    cursed_zombies_per_player: Amount = 12
    cursed_zombies_max: Positive = 600
    flyer_burst_base: Amount = 5
    flyer_burst_per_player: Amount = 0.2
    flyer_interval: Interval = (3000, 8000)
    zombie_interval: Interval = (2000, 5000)


class FlyersMechanic(Mechanic):
    name = "flyers"
    always = True
    reserves = ("shots", "zombies", "burst")
    shown_options = ("zombies",)
    bonuses = ("zombies",)
    awards = ("shots",)
    behaviour = Shooter
    invariants = FlyersInvariants
    state: Sky
    options: FlyersOptions
    settings: FlyersSettings

    def opened(self) -> None:
        self._just_shot: dict[str, tuple[int, set[str | None]]] = {}
        self._launches: deque[int] = deque(maxlen=MOST_EACH_SECOND)

    @call(rate="shoot")
    def shoot(self, player: str | None, command: Shoot) -> Shot:
        self.guests.check_door(player)
        sky, now = self.state, self.room.now
        flyer = sky.flyers.get(command.flyer)
        if flyer is None:
            return self._close_second(player, command.flyer)
        if now > flyer.expires_at + GRACE_MS:
            return _MISS
        del sky.flyers[flyer.flyer]
        self._just_shot[flyer.flyer] = (now, {player})
        self.announce(FlyerShot(flyer.flyer, player))
        if flyer.kind != "zombie":
            sky.shots += 1
        elif not self.advance("zombies"):
            sky.paused_zombies += 1
        return Shot(hit=True, points=self.award(player, flyer.score, "shots"))

    @call("moderator", once=True)
    def launch_special(self, _caller: str | None, command: LaunchSpecial) -> Launched:
        """It always leaves at once; in a full sky the oldest flyer makes way."""
        if len(self.state.flyers) >= MOST_OUT:
            self._escape(next(iter(self.state.flyers)))
        return Launched(self._launch(command.kind))

    @call("moderator", once=True)
    def launch_wave(self, _caller: str | None, _command: LaunchWave) -> None:
        self.state.queued = min(MOST_QUEUED, self.state.queued + self.room.target("burst"))

    def tick(self) -> None:
        room, sky, now = self.room, self.state, self.room.now
        for flyer in [flyer.flyer for flyer in sky.flyers.values() if now > flyer.expires_at + GRACE_MS]:
            self._escape(flyer)
        self._just_shot = {flyer: shot for flyer, shot in self._just_shot.items() if now - shot[0] <= CLOSE_SECOND_MS}
        kinds = KINDS[room.act.backdrop]
        if self.guests.is_anyone_connected and now >= sky.next_flyer_at and self._has_room():
            if sky.next_flyer_at:
                self._launch("witch" if room.random.random() < RARE_SHARE else room.random.choice(kinds))
            often = ENDING_CHORUS if room.is_over else 1
            sky.next_flyer_at = now + room.random.randint(*self.settings.flyer_interval) // often
        if self.guests.is_anyone_connected and self.options.zombies:
            self._raise_zombies()
        while sky.queued and self._has_room():
            sky.queued -= 1
            self._launch(room.random.choice(kinds))

    def begin_round(self) -> None:
        self.state, self._just_shot = Sky(launched=self.state.launched), {}

    def begin_act(self) -> None:
        if self.room.is_over:
            self.launch_wave(None, LaunchWave())

    def targets(self, scale: Scale) -> Mapping[str, int]:
        settings = self.settings
        # Zombies come out at a fixed rate, so their cap has to follow a lowered k or that goal could not be shortened.
        most_zombies = Scale(scale.players, min(1, scale.k)).of(settings.cursed_zombies_max, 0)
        return {
            "zombies": min(most_zombies, scale.of(settings.cursed_zombies_base, settings.cursed_zombies_per_player)),
            "burst": Scale(scale.players, 1).of(settings.flyer_burst_base, settings.flyer_burst_per_player),
        }

    def goal(self, scale: Scale) -> Goal | None:
        if not self.options.zombies:
            return None
        return Goal("Shoot the zombies", self.done("zombies"), self.room.target("zombies", scale), "zombies")

    def view(self) -> SkyView:
        return SkyView(list(self.state.flyers.values()))

    def figures(self) -> Fields:
        zombies = self.room.figure("zombies") + self.state.paused_zombies
        return {"shots": self.state.shots, "zombies": zombies}

    def _close_second(self, player: str | None, flyer: str) -> Shot:
        """A slower phone still earns a point, once."""
        if flyer not in self._just_shot:
            return _MISS
        shot_at, shooters = self._just_shot[flyer]
        if self.room.now - shot_at > CLOSE_SECOND_MS or player in shooters:
            return _MISS
        shooters.add(player)
        return Shot(hit=False, points=self.award(player, 1))

    def _raise_zombies(self) -> None:
        room, sky = self.room, self.state
        often = math.ceil(max(1, room.scale.players) * 0.7)
        # Several may be due in one tick, but time that the room slept through is not made up.
        sky.next_zombie_at = max(sky.next_zombie_at, room.now - 250)
        while room.now >= sky.next_zombie_at and self._has_room():
            self._launch("zombie")
            sky.next_zombie_at += max(125, room.random.randint(*self.settings.zombie_interval) // often)

    def _has_room(self) -> bool:
        rested = len(self._launches) < MOST_EACH_SECOND or self.room.now - self._launches[0] >= 1000
        return rested and len(self.state.flyers) < MOST_OUT

    def _launch(self, kind: FlyerKind) -> str:
        sky = self.state
        sky.launched += 1
        flyer = plan_flight(self.room.random, f"f{sky.launched}", kind, self.room.now)
        sky.flyers[flyer.flyer] = flyer
        self._launches.append(self.room.now)
        self.announce(flyer)
        return flyer.flyer

    def _escape(self, flyer: str) -> None:
        del self.state.flyers[flyer]
        self.announce(FlyerEscaped(flyer))
