"""One room's mechanics: calling their hooks, storing their state, and keeping one that fails from the rest."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

import msgspec
from msgspec import msgpack

from ..wire.base import Command, Message, Refused
from .catalog import Catalog, declared
from .faults import note_fault
from .mechanic import Mechanic, Method
from .plugin_checks import check_outcome
from .ports import Guard
from .room import Room

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=Mechanic)

_encode = msgpack.Encoder().encode


class Handler(NamedTuple):
    """A method with its room and mechanic already bound."""

    answer: Callable[[str | None, Command], Message | None]
    method: Method
    owner: Mechanic | None


class MechanicSet:
    """A mechanic that ships is asked again after a fault. A plug-in is switched off until the room is next loaded."""

    def __init__(
        self, room: Room, catalog: Catalog, guard_for: Callable[[str], Guard], saved: Mapping[str, bytes]
    ) -> None:
        self.catalog = catalog
        self.playing: list[Mechanic] = []
        self.told_views: dict[str, Any] = {}
        self._room = room
        self._guards = {kind.name: guard_for(kind.name) for kind in catalog.plugins}
        self._stored = dict(saved)
        self._hooked: dict[tuple[str, bool], list[Mechanic]] = {}
        self._on: dict[str, Mechanic] = {}
        for kind in catalog.mechanics.values():
            if kind.name in self._guards:
                self.run_plugin(kind.name, partial(self._build, kind))
            else:
                self._build(kind)
        self.handlers = {command: self._bind(method) for command, method in catalog.methods.items()}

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
        self._stored.clear()
        for mechanic in self._on.values():
            mechanic.state = declared(type(mechanic), "state")()

    def take_changes(self) -> dict[str, bytes]:
        """The states that differ from what is stored."""
        stored = self._stored
        changed = {name: data for name, it in self._on.items() if (data := _encode(it.state)) != stored.get(name)}
        stored |= changed
        return changed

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
        """Every mechanic's answers as one dict."""
        return {key: value for part in self.each(hook, *args, **kwargs).values() for key, value in part.items()}

    def _build(self, kind: type[Mechanic]) -> None:
        mechanic, state = kind(self._room), declared(kind, "state")
        data = self._stored.get(kind.name)
        mechanic.state = state() if data is None else msgpack.decode(data, type=state)
        self._on[kind.name] = mechanic

    def _bind(self, method: Method) -> Handler:
        if method.mechanic is None:
            return Handler(partial(method.rule, self._room), method, None)
        owner = self._on.get(method.mechanic)
        if method.mechanic in self._guards:
            return Handler(partial(self._answer_for_plugin, method), method, owner)
        return Handler(method.rule.__get__(owner), method, owner)

    def _answer_for_plugin(self, method: Method, player: str | None, command: Command) -> Message | None:
        name = str(method.mechanic)
        if name not in self._on:
            raise Refused("not now")
        reply = self.run_plugin(name, partial(method.rule, self._on[name], player, command), "call")
        if name not in self._on:
            raise Refused("internal error")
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
            name = mechanic.name
            if name in self._guards:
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
        """Run a plug-in's code. If it fails, what it told is taken back, and its stored state stays as it was."""
        delta = self._room.delta
        shared, personal = len(delta.events), len(delta.personal)

        def checked() -> Any:
            answer = check_outcome(hook, work())
            msgspec.json.encode((delta.events[shared:], delta.personal[personal:]))
            msgpack.decode(_encode(self._on[name].state), type=declared(type(self._on[name]), "state"))
            return answer

        try:
            return cast(Result, self._guards[name](checked))
        except (Exception, SystemExit) as error:
            if isinstance(error, Refused) and hook == "call":
                raise
            del delta.events[shared:], delta.personal[personal:]
            self._on.pop(name, None)
            self.playing = [mechanic for mechanic in self.playing if mechanic.name != name]
            self._hooked = {}
            cause = error if isinstance(error, Exception) else RuntimeError("a mechanic may not stop the server")
            note_fault(self._room, f"The mechanic '{name}' is switched off", cause)
            return None
