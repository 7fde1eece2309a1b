"""The calls and events of flyers and zombies."""

from typing import Literal

from hellowin.mechanic import Command, Event, Id, Key, Message, Point, Snapshot, View

FlyerKind = Literal["fly", "duck", "chicken", "crow", "bat", "ghost", "bird", "witch", "zombie"]
Depth = Literal["far", "middle", "near"]


class Shoot(Command, tag="shoot"):
    """Shoot a flyer or a zombie."""

    flyer: Id


class LaunchSpecial(Command, tag="flyer.special"):
    """Launch one flyer at once. The same `key` launches once, and a repeat's reply has no `flyer`."""

    kind: FlyerKind = "witch"
    key: Key | None = None


class LaunchWave(Command, tag="flyers.burst"):
    """Queue a wave of the scene's flyers. The same `key` queues one."""

    key: Key | None = None


class Shot(Message):
    """`hit` is true for the first shot only; one that lands just after it still earns a point."""

    hit: bool
    points: int


class Launched(Message):
    flyer: str


class FlyerLaunched(Event, tag="flyer"):
    """A flyer or zombie follows `points`, spending equal time between each pair."""

    flyer: str
    kind: FlyerKind
    depth: Depth
    score: int
    points: list[Point]
    launched_at: int
    expires_at: int

    def apply(self, state: Snapshot) -> None:
        SkyView.of(state).flyers.append(self)


class FlyerShot(Event, tag="shot"):
    """A flyer came down. `player` is null for an anonymous shot."""

    flyer: str
    player: str | None

    def apply(self, state: Snapshot) -> None:
        _take_down(SkyView.of(state), self.flyer)


class FlyerEscaped(Event, tag="escaped"):
    """A flyer got away."""

    flyer: str

    def apply(self, state: Snapshot) -> None:
        _take_down(SkyView.of(state), self.flyer)


class SkyView(View):
    """It has no counters, since each change is an event."""

    flyers: list[FlyerLaunched]


def _take_down(sky: SkyView, flyer: str) -> None:
    sky.flyers = [it for it in sky.flyers if it.flyer != flyer]
