"""Mugs are poured at the bar or handed out by cursed pumpkins, then clinked, then drunk."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from ...engine import errands, visible
from ...engine.characters import character_in_play, character_of
from ...engine.field import COUNTER_LEFT, COUNTER_RIGHT, COUNTER_Y
from ...engine.host.next_action import DRAGGING_MS, STALLED_MS, force_if, still_ms
from ...engine.mechanic import Fields, Mechanic, Suggestion, call
from ...engine.paths import position
from ...engine.records import Character, Errand, Player
from ...engine.scale import Scale
from ...wire.base import Counter, Point, Refused
from ...wire.replies import Tapped
from ...wire.views import Goal
from ..ritual.spots import PUMPKINS, SPOTS
from ..walking.wire import Walking
from .bot import Drinker
from .invariants import BeerInvariants
from .wire import Bar, Clink, Clinked, Drank, Drink, Mugs, Pouring, PourStarted, TakeBeer, TakeMug, Took

OWL = "owl"
MUG_POINTS = 3
TOASTS = 8
ELBOW_ROOM = 3.0
QUIET_BAR_MS = 90_000


class Tap(Struct):
    mugs: int = 0
    pouring: Pouring | None = None


class BeerOptions(Struct, forbid_unknown_fields=True):
    source: Literal["counter", "pumpkins"] = "counter"


class BeerMechanic(Mechanic):
    name = "beer"
    needs = ("walking",)
    regroups = True
    bonuses = ("bar", "drinks")
    awards = ("mugs",)
    behaviour = Drinker
    invariants = BeerInvariants
    state: Tap
    options: BeerOptions

    @property
    def at_counter(self) -> bool:
        return self.options.source == "counter"

    @call()
    def take_mug(self, player: str | None, _command: TakeMug) -> Walking:
        record, character = self._thirsty(player, served=self.at_counter)
        return self._go(record, character, self._counter_spot(character), "counter", OWL)

    @call()
    def take_beer(self, player: str | None, command: TakeBeer) -> Walking:
        record, character = self._thirsty(player, served=not self.at_counter)
        if command.pumpkin not in PUMPKINS:
            raise Refused("no target")
        return self._go(record, character, _spot(command.pumpkin), "pumpkin", command.pumpkin)

    @call()
    def clink(self, player: str | None, command: Clink) -> Walking:
        room = self.room
        record, character = character_in_play(room, player)
        if "mug" not in character.traits:
            raise Refused("no beer")
        here = position(character.walk, room.now)
        partner = command.walker or (
            OWL if self.at_counter else min(PUMPKINS, key=lambda it: math.dist(here, _spot(it)))
        )
        if partner in room.present and partner != player:
            x, y = character_of(room, room.present[partner]).walk.path[-1]
            target = (x + math.copysign(ELBOW_ROOM, here[0] - x), y)
        elif partner == OWL and self.at_counter:
            target = self._counter_spot(character)
        elif partner in PUMPKINS and not self.at_counter:
            target = _spot(partner)
        else:
            raise Refused("no target")
        return self._go(record, character, target, "clink", partner)

    @call()
    def drink(self, player: str | None, _command: Drink) -> Tapped:
        record, character = character_in_play(self.room, player)
        if "mug" not in character.traits:
            raise Refused("no beer")
        if character.traits["mug"] != "clinked":
            raise Refused("not clinked")
        del character.traits["mug"]
        errands.update(self.room, record, character)
        visible.show_effect(self.room, Drank(record.id), record.id)
        return Tapped(points=self.award(player, MUG_POINTS, "mugs")) if self.advance("mugs") else Tapped(counted=False)

    def arrive(self, player: Player, character: Character, errand: Errand) -> None:
        """The last mug goes to the first to arrive. Pumpkins never run dry."""
        if errand.kind == "clink":
            self._toast(player, character, errand.target)
            return
        served = errand.kind == "pumpkin" or self.state.mugs > 0
        self.tell(player.id, Took(served))
        if served:
            self.state.mugs -= errand.kind == "counter"
            character.traits["mug"] = "full"
            errands.update(self.room, player, character)

    def tick(self) -> None:
        """The counter has a place for each character, and each batch fills a share of the free ones."""
        state, room, before = self.state, self.room, self.state.pouring
        if not self.at_counter or (before and room.now < before.until):
            return
        if before:
            state.mugs = max(state.mugs, min(len(room.present), state.mugs + before.batch))
        free = len(room.present) - state.mugs
        batch = max(1, free // room.tuning.bar_pour_per)
        state.pouring = Pouring(room.now, room.now + room.tuning.bar_pour_ms, batch) if free > 0 else None
        if state.pouring != before:
            self.announce(PourStarted(state.pouring))

    def begin_act(self) -> None:
        self.state = Tap()

    def end_act(self) -> None:
        if self.state.pouring:
            self.announce(PourStarted(None))

    def targets(self, scale: Scale) -> Mapping[str, int]:
        tuning = self.room.tuning
        return {
            "bar": scale.of(tuning.bar_base, tuning.bar_per_player),
            "drinks": scale.of(tuning.cursed_drinks_base, tuning.cursed_drinks_per_player),
        }

    def goal(self, scale: Scale) -> Goal:
        if self.at_counter:
            return Goal("Fetch a mug, clink and drink", self.done("mugs"), scale.targets.bar, "bar")
        return Goal("Drink the pumpkins dry", self.done("mugs"), scale.targets.drinks, "drinks")

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """A slow bar is no reason to ease the whole evening."""
        if not self.at_counter or budget_ms is not None:
            return None
        patience_ms = QUIET_BAR_MS if still_ms(self.room) > STALLED_MS else DRAGGING_MS
        return force_if(self.room, self.room.progress.played_ms > patience_ms)

    def counters(self) -> Iterable[Counter]:
        return (Mugs(self.state.mugs),)

    def snapshot(self) -> Fields:
        return {"bar": Bar(self.state.mugs, self.state.pouring)}

    def _thirsty(self, player: str | None, *, served: bool) -> tuple[Player, Character]:
        if not served:
            raise Refused("not now")
        record, character = character_in_play(self.room, player)
        if "mug" in character.traits:
            raise Refused("has beer")
        return record, character

    def _toast(self, player: Player, character: Character, target: str) -> None:
        """A clink counts for both, if the partner is still here."""
        room, partner = self.room, self.room.present.get(target)
        if "mug" not in character.traits or not (partner or target == OWL or target in PUMPKINS):
            return
        pair = [(player, character), *([(partner, character_of(room, partner))] if partner else [])]
        for record, drinker in pair:
            if drinker.traits.get("mug") == "full":
                drinker.traits["mug"] = "clinked"
                errands.update(room, record, drinker)
        toast = Clinked(player.id, target, room.random.randrange(TOASTS))
        visible.show_effect(room, toast, *(record.id for record, _ in pair))

    def _go(self, player: Player, character: Character, spot: Point, kind: str, target: str) -> Walking:
        errands.check_free(character)
        walk = errands.plan_walk(self.room, character, spot)
        errands.set_off(self.room, player, character, walk, Errand(self.name, kind, target, walk.arrives_at))
        return Walking(walk)

    def _counter_spot(self, character: Character) -> Point:
        x, _y = position(character.walk, self.room.now)
        return min(max(x, COUNTER_LEFT), COUNTER_RIGHT), COUNTER_Y


def _spot(pumpkin: str) -> Point:
    return SPOTS[pumpkin].x, SPOTS[pumpkin].y
