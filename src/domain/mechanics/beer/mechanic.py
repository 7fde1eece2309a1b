"""Mugs are poured at the bar or handed out by cursed pumpkins, then clinked, then drunk."""

import math
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from hellowin.mechanic import (
    Amount,
    Goal,
    Mechanic,
    Millis,
    Player,
    Point,
    Positive,
    Refused,
    Scale,
    Settings,
    Suggestion,
    Tapped,
    Walking,
    call,
)

from ..ritual.mechanic import RitualMechanic
from ..ritual.spots import PUMPKINS, SPOTS
from .bot import Drinker
from .invariants import BeerInvariants
from .wire import Bar, BarView, Clink, Clinked, Drank, Drink, Pouring, PourStarted, TakeBeer, TakeMug, Took

OWL = "owl"
MUG_POINTS = 3
TOASTS = 8
ELBOW_ROOM = 3.0
COUNTER_LEFT, COUNTER_RIGHT, COUNTER_Y = 26.0, 74.0, 46.0
STALLED_MS, STALLED_BAR_MS, LONGEST_BAR_MS = 30_000, 90_000, 240_000


class Tap(Struct):
    mugs: int = 0
    pouring: Pouring | None = None


class BeerOptions(Struct):
    source: Literal["counter", "pumpkins"] = "counter"


class BeerSettings(Settings, frozen=True, kw_only=True):
    bar_base: Amount = 5
    bar_per_player: Amount = 1.5
    cursed_drinks_base: Amount = 10
    cursed_drinks_per_player: Amount = 8
    bar_pour_ms: Millis = 2500
    bar_pour_per: Positive = 10


class BeerMechanic(Mechanic):
    name = "beer"
    uses = (RitualMechanic,)  # for where its pumpkins stand
    regroups = True
    reserves = ("mug", "mugs", "drinks")
    shown_options = ("source",)
    bonuses = ("bar", "drinks")
    awards = ("mugs",)
    behaviour = Drinker
    invariants = BeerInvariants
    state: Tap
    options: BeerOptions
    settings: BeerSettings

    @property
    def at_counter(self) -> bool:
        return self.options.source == "counter"

    @call()
    def take_mug(self, player: str | None, _command: TakeMug) -> Walking:
        guest = self._thirsty(player, served=self.at_counter)
        return self.field.walk(guest, self._counter_spot(guest), then=self.reach_counter)

    @call()
    def take_beer(self, player: str | None, command: TakeBeer) -> Walking:
        guest = self._thirsty(player, served=not self.at_counter)
        if command.pumpkin not in PUMPKINS:
            raise Refused("no target")
        return self.field.walk(guest, _spot(command.pumpkin), then=self.reach_pumpkin)

    @call()
    def clink(self, player: str | None, command: Clink) -> Walking:
        guest = self.guests.present(player)
        if not self.field.trait(guest, "mug"):
            raise Refused("no beer")
        here = self.field.position(guest)
        partner = command.walker or (
            OWL if self.at_counter else min(PUMPKINS, key=lambda it: math.dist(here, _spot(it)))
        )
        if partner in self.players and partner != player:
            x, y = self.field.destination(self.players[partner])
            spot = (x + math.copysign(ELBOW_ROOM, here[0] - x), y)
        elif partner == OWL and self.at_counter:
            spot = self._counter_spot(guest)
        elif partner in PUMPKINS and not self.at_counter:
            spot = _spot(partner)
        else:
            raise Refused("no target")
        return self.field.walk(guest, spot, then=self.reach_partner, target=partner)

    @call()
    def drink(self, player: str | None, _command: Drink) -> Tapped:
        guest = self.guests.present(player)
        if (mug := self.field.trait(guest, "mug")) != "clinked":
            raise Refused("not clinked" if mug else "no beer")
        self.field.set_trait(guest, "mug", None)
        self.field.show_effect(Drank(guest.id), guest.id)
        return Tapped(points=self.award(player, MUG_POINTS, "mugs")) if self.advance("mugs") else Tapped(counted=False)

    def reach_counter(self, guest: Player, _target: str) -> None:
        """The last mug goes to the first to arrive."""
        self.tell(guest.id, Took(self.state.mugs > 0))
        if self.state.mugs:
            self.state.mugs -= 1
            self.field.set_trait(guest, "mug", "full")

    def reach_pumpkin(self, guest: Player, _target: str) -> None:
        """Pumpkins never run dry."""
        self.tell(guest.id, Took(ok=True))
        self.field.set_trait(guest, "mug", "full")

    def reach_partner(self, guest: Player, target: str) -> None:
        """A clink counts for both, if the partner is still here."""
        partner = self.players.get(target)
        if not self.field.trait(guest, "mug") or not (partner or target == OWL or target in PUMPKINS):
            return
        pair = [guest, partner] if partner else [guest]
        for drinker in pair:
            if self.field.trait(drinker, "mug") == "full":
                self.field.set_trait(drinker, "mug", "clinked")
        self.field.show_effect(Clinked(guest.id, target, self.room.random.randrange(TOASTS)), *(it.id for it in pair))

    def tick(self) -> None:
        """The counter has a place for each character, and each batch fills a share of the free ones."""
        state, now, before = self.state, self.room.now, self.state.pouring
        if not self.at_counter or (before and now < before.until):
            return
        if before:
            state.mugs = max(state.mugs, min(len(self.players), state.mugs + before.batch))
        free = len(self.players) - state.mugs
        batch = max(1, free // self.settings.bar_pour_per)
        state.pouring = Pouring(now, now + self.settings.bar_pour_ms, batch) if free > 0 else None
        if state.pouring != before:
            self.announce(PourStarted(state.pouring))

    def begin_act(self) -> None:
        self.state = Tap()

    def end_act(self) -> None:
        if self.state.pouring:
            self.announce(PourStarted(None))

    def targets(self, scale: Scale) -> Mapping[str, int]:
        settings = self.settings
        return {
            "bar": scale.of(settings.bar_base, settings.bar_per_player),
            "drinks": scale.of(settings.cursed_drinks_base, settings.cursed_drinks_per_player),
        }

    def goal(self, scale: Scale) -> Goal:
        if self.at_counter:
            return Goal("Fetch a mug, clink and drink", self.done("mugs"), self.room.target("bar", scale), "bar")
        return Goal("Drink the pumpkins dry", self.done("mugs"), self.room.target("drinks", scale), "drinks")

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """A slow bar is no reason to ease the whole evening."""
        if not self.at_counter or budget_ms is not None:
            return None
        patience_ms = STALLED_BAR_MS if self.room.still_ms > STALLED_MS else LONGEST_BAR_MS
        return self.room.move_on_if(self.room.played_ms > patience_ms)

    def view(self) -> BarView:
        return BarView(Bar(self.state.mugs, self.state.pouring))

    def _thirsty(self, player: str | None, *, served: bool) -> Player:
        if not served:
            raise Refused("not now")
        guest = self.guests.present(player)
        if self.field.trait(guest, "mug"):
            raise Refused("has beer")
        return guest

    def _counter_spot(self, guest: Player) -> Point:
        x, _y = self.field.position(guest)
        return min(max(x, COUNTER_LEFT), COUNTER_RIGHT), COUNTER_Y


def _spot(pumpkin: str) -> Point:
    return SPOTS[pumpkin].x, SPOTS[pumpkin].y
