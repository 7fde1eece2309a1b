"""The calls and events of beer."""

from typing import Any, Literal

from hellowin.mechanic import Command, Counter, Event, Id, Message, Snapshot, View

Mug = Literal["full", "clinked"]


class TakeMug(Command, tag="bar.take"):
    """Walk to the counter for a mug. A `take` event tells whether one was left."""


class TakeBeer(Command, tag="beer"):
    """In the cursed world, walk to a pumpkin for a mug."""

    pumpkin: Id


class Clink(Command, tag="clink"):
    """Walk over and clink with a player, `owl` in the bar, or a pumpkin in the cursed world (the default)."""

    walker: Id | None = None


class Drink(Command, tag="drink"):
    """Empty a mug that has clinked."""


class Pouring(Message):
    """A batch of mugs on its way to the counter."""

    since: int
    until: int
    batch: int


class Bar(Message):
    """The counter."""

    mugs: int
    pouring: Pouring | None


class BarView(View):
    bar: Bar

    def counters(self, before: Any) -> tuple[Counter]:
        return (Mugs(self.bar.mugs),)


class PourStarted(Event, tag="pour"):
    """The owl began a batch of mugs, or stopped pouring (null)."""

    pouring: Pouring | None

    def apply(self, state: Snapshot) -> None:
        BarView.of(state).bar.pouring = self.pouring


class Mugs(Counter, tag="mugs"):
    """The mugs on the counter."""

    every_ms = 200

    mugs: int

    def apply(self, state: Snapshot) -> None:
        BarView.of(state).bar.mugs = self.mugs


class Clinked(Event, tag="clink"):
    """Two mugs met. `partner` is a player, `owl` or a pumpkin; `toast` picks one of eight."""

    walker: str
    partner: str
    toast: int


class Drank(Event, tag="drink"):
    """A character emptied its mug."""

    walker: str


class Took(Event, tag="take"):
    """You reached the beer, and there was a mug or there was not."""

    ok: bool
