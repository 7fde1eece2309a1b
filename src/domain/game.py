"""Putting the engine, the mechanics, a show and a policy together."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from random import Random

from .engine import loop
from .engine.bots import Behaviour
from .engine.catalog import Catalog
from .engine.mechanic import Mechanic
from .engine.mechanic_set import MechanicSet
from .engine.ports import Guard, Rations
from .engine.records import SavedRoom
from .engine.room import Room
from .engine.show import Show
from .engine.slices import Sliced, at_once
from .garden.mechanic import GardenMechanic
from .mechanics import built_in
from .policy.interface import RitualPolicy
from .policy.judge import PolicyJudge
from .policy.lockstep import LockstepPolicy
from .protocol import Snapshot
from .tuning import Tuning


def catalog_with(*plugins: type[Mechanic]) -> Catalog:
    return Catalog([*built_in(), GardenMechanic], Snapshot, plugins)


def behaviours_of(mechanics: Iterable[type[Mechanic]]) -> dict[str, type[Behaviour]]:
    return {kind.name: kind.behaviour for kind in mechanics if kind.behaviour is not Behaviour}


@dataclass(frozen=True)
class Game:
    """What a room is played with, apart from what is stored.

    The policy runs under `guard`, and each plug-in under the one that `plugin_guard` gives for its name.
    """

    show: Show
    tuning: Tuning = field(default_factory=Tuning)
    policy: RitualPolicy = field(default_factory=LockstepPolicy)
    random: Random = field(default_factory=Random)
    catalog: Catalog = field(default_factory=catalog_with)
    guard: Guard = operator.call
    plugin_guard: Callable[[str], Guard] = lambda _name: operator.call

    @property
    def adapted_show(self) -> Show:
        """The show as the settings change it."""
        return reduce(lambda show, kind: kind.adapt(show, self.tuning), self.catalog.mechanics.values(), self.show)

    def open_room(self, now: int, rations: Rations, saved: SavedRoom | None = None) -> Room:
        """A new room, or a stored one under today's show, settings and policy."""
        return at_once(self.opening_room(now, rations, saved or SavedRoom()))

    def opening_room(self, now: int, rations: Rations, saved: SavedRoom) -> Sliced[Room]:
        judge = PolicyJudge(self.policy, self.guard)
        room = Room(self.adapted_show, self.tuning, judge, rations, self.random, saved.record)
        room.shows |= saved.shows
        yield from room.index_players(saved.players, saved.scores)
        room.mechanics = MechanicSet(room, self.catalog, self.plugin_guard, saved.mechanics)
        loop.resume(room, now)
        return room
