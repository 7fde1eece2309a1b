"""Putting the engine, the mechanics, a show and a policy together."""

import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

import msgspec

from .engine import loop
from .engine.hooks.bots import Behaviour
from .engine.hooks.catalog import Catalog
from .engine.hooks.declarations import declared
from .engine.hooks.hooks import Hooks
from .engine.hooks.mechanic_set import MechanicSet, Watch
from .engine.methods import ENGINE_METHODS
from .engine.records import SavedRoom
from .engine.room import Room
from .engine.screens.rations import Rations
from .engine.settings import Settings
from .engine.slices import Sliced, at_once
from .engine.story.show import Show
from .mechanics import shipped
from .policy.interface import RitualPolicy
from .policy.judge import PolicyJudge
from .policy.lockstep import LockstepPolicy
from .protocol.messages import FILLED
from .tuning import Tuning


def catalog_with(*plugins: type[Hooks]) -> Catalog:
    return Catalog(shipped(), plugins, ENGINE_METHODS, FILLED)


def behaviours_of(mechanics: Iterable[type[Hooks]]) -> dict[str, type[Behaviour]]:
    return {kind.name: kind.behaviour for kind in mechanics if kind.behaviour is not Behaviour}


@dataclass(frozen=True)
class Game:
    """What a room is played with, apart from what is stored.

    `tuning` has the settings of the engine and the shipped mechanics, and `plugin_settings` any others that are set.
    The policy runs under `guard`, and each plug-in under `watch`.
    """

    show: Show
    tuning: Tuning = field(default_factory=Tuning)
    policy: RitualPolicy = field(default_factory=LockstepPolicy)
    random: Random = field(default_factory=Random)
    catalog: Catalog = field(default_factory=catalog_with)
    plugin_settings: Mapping[str, object] = field(default_factory=dict)
    guard: Callable[[Callable[[], Any]], Any] = operator.call
    watch: Watch = lambda _name, code: code

    @cached_property
    def settings(self) -> dict[str, Settings]:
        """Each mechanic's own."""
        values = msgspec.structs.asdict(self.tuning) | dict(self.plugin_settings)
        return {name: msgspec.convert(values, declared(it, "settings")) for name, it in self.catalog.mechanics.items()}

    @cached_property
    def adapted_show(self) -> Show:
        """The show as the settings change it."""
        show = self.show
        for settings in self.settings.values():
            show = settings.adapt(show)
        return show

    def open_room(self, now: int, rations: Rations, saved: SavedRoom | None = None, off: Collection[str] = ()) -> Room:
        """A new room, or a stored one under today's show, settings and policy, without the mechanics that are `off`."""
        return at_once(self.opening_room(now, rations, saved or SavedRoom(), off))

    def opening_room(self, now: int, rations: Rations, saved: SavedRoom, off: Collection[str]) -> Sliced[Room]:
        judge = PolicyJudge(self.policy, self.tuning, self.guard)
        room = Room(self.adapted_show, self.catalog, self.tuning, judge, rations, self.random, saved.record)
        room.shows |= saved.shows
        yield from room.index_players(saved.players, saved.scores)
        room.mechanics = MechanicSet(room, self.catalog, self.settings, saved.mechanics, off, self.watch)
        loop.resume(room, now)
        return room
