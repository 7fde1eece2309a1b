"""One room's mechanics: calling their hooks, storing their state, and keeping one that fails from the rest."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec
from msgspec import msgpack

from ..wire.base import Command, Message, Refused
from .catalog import Catalog, declared
from .faults import note_fault
from .mechanic import Mechanic, Method
from .plugin import Plugin
from .ports import Guard
from .room import Room

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=Mechanic)

_encode = msgpack.Encoder().encode


class BoundMethod(msgspec.Struct):
    """A method with its room and mechanic already bound."""

    answer: Callable[[str | None, Command], Message | None]
    method: Method
    owner: Mechanic | None


class MechanicSet:
    """A mechanic that ships is asked again after a fault. A plug-in is switched off until a reload or a wipe."""

    def __init__(
        self, room: Room, catalog: Catalog, guard_for: Callable[[str], Guard], saved: Mapping[str, bytes]
    ) -> None:
        self.catalog = catalog
        self.playing: list[Mechanic] = []
        self.told_views: dict[str, Any] = {}
        self._room = room
        self._plugins = {kind.name: Plugin(room, catalog, guard_for(kind.name)) for kind in catalog.plugins}
        self._stored = dict(saved)
        self._hooked: dict[tuple[str, bool], list[Mechanic]] = {}
        self._on: dict[str, Mechanic] = {}
        self._switch_on()

    def __getitem__(self, kind: type[Kind]) -> Kind:
        return cast(Kind, self._on[kind.name])

    def __contains__(self, name: str) -> bool:
        return name in self._on

    def states(self) -> dict[str, object]:
        return {name: mechanic.state for name, mechanic in self._on.items()}

    def play(self) -> None:
        """Give each mechanic its part in the room's act."""
        listed = self._room.act.mechanics
        names = dict.fromkeys([*listed, *(name for name, mechanic in self._on.items() if mechanic.always)])
        self.playing = [self._on[name] for name in names if name in self._on]
        self._hooked.clear()
        for name, mechanic in self._on.items():
            mechanic.in_play = name in names
            mechanic.options = msgspec.convert(listed.get(name, {}), declared(type(mechanic), "options"))

    def wipe(self) -> None:
        """Forget every state. A plug-in that is off is tried again, since its state may be why."""
        self._stored.clear()
        revived = [name for name, plugin in self._plugins.items() if plugin.is_off]
        for mechanic in self._on.values():
            mechanic.state = declared(type(mechanic), "state")()
        for plugin in self._plugins.values():
            plugin.sound_state, plugin.is_off = None, False
        self._switch_on()
        for name in revived:
            self.one(name, Mechanic.opened)

    def take_changes(self) -> dict[str, bytes]:
        """The states that differ from what is stored."""
        stored = self._stored
        states = {name: it.sound_state for name, it in self._plugins.items() if it.sound_state}
        for name, it in self._on.items():
            if name not in self._plugins:
                states[name] = _encode(it.state)
        changed = {name: data for name, data in states.items() if data != stored.get(name)}
        stored |= changed
        return self._room.delta.mechanics | changed

    def each(
        self, hook: Callable[Concatenate[Mechanic, Arguments], Result], *args: Arguments.args, **_: Arguments.kwargs
    ) -> dict[str, Result]:
        """Call a hook, such as `Mechanic.counters`, on every mechanic that overrides it. The answers are by name."""
        return self._call(self._overriding(hook, playing=False), hook.__name__, args)

    def each_playing(
        self, hook: Callable[Concatenate[Mechanic, Arguments], Result], *args: Arguments.args, **_: Arguments.kwargs
    ) -> dict[str, Result]:
        """The same for those in play, in the act's order."""
        return self._call(self._overriding(hook, playing=True), hook.__name__, args)

    def one(
        self,
        name: str,
        hook: Callable[Concatenate[Mechanic, Arguments], Result],
        *args: Arguments.args,
        **_: Arguments.kwargs,
    ) -> Result | None:
        return self._call([self._on[name]], hook.__name__, args).get(name) if name in self._on else None

    def fields(
        self,
        hook: Callable[Concatenate[Mechanic, Arguments], Mapping[str, Any]],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> dict[str, Any]:
        """Every mechanic's answers as one dict. The first to give a key has it, so no plug-in replaces a field."""
        parts = reversed(self.each(hook, *args, **kwargs).values())
        return {key: value for part in parts for key, value in part.items()}

    def _switch_on(self) -> None:
        for name, kind in self.catalog.mechanics.items():
            if name in self._on:
                continue
            if name in self._plugins:
                self.run_plugin(name, partial(self._build, kind))
            else:
                self._build(kind)
        self._hooked = {}
        self.handlers = {command: self._bind(method) for command, method in self.catalog.methods.items()}

    def _build(self, kind: type[Mechanic]) -> None:
        mechanic = kind(self._room)
        mechanic.state, mechanic.options = self._read_state(kind), declared(kind, "options")()
        self._on[kind.name] = mechanic
        if plugin := self._plugins.get(kind.name):
            plugin.mechanic = mechanic

    def _read_state(self, kind: type[Mechanic]) -> object:
        """The room cannot do without a mechanic that ships, so a state that no longer fits it is put aside."""
        state, data = declared(kind, "state"), self._stored.get(kind.name)
        try:
            return state() if data is None else msgpack.decode(data, type=state)
        except msgspec.DecodeError as error:
            if kind.name in self._plugins:
                raise TypeError(f"its stored state does not fit {state.__name__}: {error}") from None
            aside = f"{kind.name}.{self._room.now}"
            self._room.delta.mechanics[aside] = self._stored[kind.name]
            note_fault(self._room, f"The mechanic '{kind.name}' starts afresh, and its old state is '{aside}'", error)
            return state()

    def _bind(self, method: Method) -> BoundMethod:
        if method.mechanic is None:
            return BoundMethod(partial(method.rule, self._room), method, None)
        owner = self._on.get(method.mechanic)
        if method.mechanic in self._plugins:
            return BoundMethod(partial(self._answer_for_plugin, method), method, owner)
        return BoundMethod(method.rule.__get__(owner), method, owner)

    def _answer_for_plugin(self, method: Method, player: str | None, command: Command) -> Message | None:
        name = str(method.mechanic)
        if name not in self._on:
            raise Refused("not now")
        reply = self.run_plugin(name, partial(method.rule, self._on[name], player, command), "call")
        if name not in self._on:
            raise Refused("internal error")
        if isinstance(reply, Refused):
            raise reply
        return reply

    def _overriding(self, hook: Callable[..., object], *, playing: bool) -> list[Mechanic]:
        name = hook.__name__
        if (name, playing) not in self._hooked:
            among = self.playing if playing else self._on.values()
            self._hooked[name, playing] = [it for it in among if getattr(type(it), name) is not hook]
        return self._hooked[name, playing]

    def _call(self, mechanics: list[Mechanic], hook: str, args: tuple[object, ...]) -> dict[str, Any]:
        answers = {}
        for mechanic in mechanics:
            name = type(mechanic).name
            if name in self._plugins:
                answer = self.run_plugin(name, partial(getattr(mechanic, hook), *args), hook)
                if name in self._on:
                    answers[name] = answer
                continue
            try:
                answers[name] = getattr(mechanic, hook)(*args)
            except Exception as error:
                note_fault(self._room, f"The mechanic '{name}'", error)
        return answers

    def run_plugin(self, name: str, work: Callable[[], Result], hook: str = "") -> Result | None:
        """Run a plug-in's code, and switch the plug-in off if that fails. None if it is off."""
        plugin = self._plugins[name]
        if plugin.is_off:
            return None
        try:
            return cast(Result, plugin.run(work, hook))
        except Exception as error:
            self._on.pop(name, None)
            self.playing = [mechanic for mechanic in self.playing if mechanic is not plugin.mechanic]
            plugin.mechanic, plugin.is_off, self._hooked = None, True, {}
            note_fault(self._room, f"The mechanic '{name}' is switched off", error)
            return None
