"""One room's mechanics: calling their hooks, knowing which may have changed, and storing their state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec
from msgspec import msgpack

from ...wire.base import Command, Message, Refused
from ..settings import Settings
from ..story.show import Act
from .calls import Method
from .catalog import Catalog
from .checks import MAY_REFUSE, checked
from .declarations import declared
from .failure import SPARE_HOOKS, MechanicFailed
from .hooks import ChallengeHooks, Hooks

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Kind = TypeVar("Kind", bound=Hooks)
Watch = Callable[[str, Callable[..., Any]], Callable[..., Any]]
"""Wraps a piece of someone else's code, so that its owner can be named if it hangs."""
AnswerAll = Callable[[Sequence[str | None], Sequence[Command]], Mapping[int, Message]]

_QUESTIONS = {"goal", "is_done", "is_due", "interject", "suggest", "targets", "standing", "answers", "profile"}
_REMEMBERED = ("view", "panel", "figures", "supply_ms")
_encode = msgpack.Encoder().encode


class BoundMethod(msgspec.Struct):
    """A method with its room or its mechanic already bound. Unless it `is_open`, it is refused in this act."""

    answer: Callable[[str | None, Command], Message | None]
    method: Method
    is_open: bool
    has_profile: bool = False
    answer_all: AnswerAll | None = None  # if it answers calls together


class MechanicSet:
    """A mechanic is *touched* when its code has run or something has happened around it.

    Only then is it asked again what it shows, and its state compared with what is stored. Any error in a hook raises
    `MechanicFailed`. The mechanics that are `off`, and those that use them, are left out and their state is kept.
    `off` may also name one spare hook of a mechanic, as in `door.tick`.
    """

    playing: list[Hooks]

    def __init__(
        self,
        room: object,
        catalog: Catalog,
        settings: Mapping[str, Settings],
        saved: Mapping[str, bytes],
        off: Collection[str],
        watch: Watch,
    ) -> None:
        self.catalog, self._room, self._settings, self._watch = catalog, room, settings, watch
        self._stored = dict(saved)
        self._names = [name for name in catalog.mechanics if not any(name in catalog.users.get(it, ()) for it in off)]
        self._off = off
        self._users = {name: catalog.users[name] & {*self._names} for name in self._names}
        self._build()

    def __contains__(self, name: str) -> bool:
        return name in self._on

    def __getitem__(self, kind: type[Kind]) -> Kind:
        return cast(Kind, self._on[kind.name])

    def get(self, kind: type[Kind]) -> Kind | None:
        return cast("Kind | None", self._on.get(kind.name))

    def states(self) -> dict[str, object]:
        return {name: mechanic.state for name, mechanic in self._on.items()}

    def play(self, act: Act) -> None:
        """Give each mechanic its part in this act."""
        names = dict.fromkeys([*act.mechanics, *(name for name, mechanic in self._on.items() if mechanic.always)])
        self.playing = [self._on[name] for name in names if name in self._on]
        for name, mechanic in self._on.items():
            mechanic.in_play = name in names
            mechanic.options = msgspec.convert(act.mechanics.get(name, {}), declared(type(mechanic), "options"))
        self._hooked.clear()
        for bound in self.handlers.values():
            owner = self._on.get(bound.method.mechanic or "")
            bound.is_open = bound.method.anytime or owner.in_play if owner else bound.method.mechanic is None
        self.touch_all()

    def wipe(self) -> None:
        """Make every mechanic anew, with only what outlives a wipe."""
        before, self._stored = self.states(), {}
        self._build()
        for name, mechanic in self._on.items():
            for field in mechanic.outlives_wipe:
                setattr(mechanic.state, field, getattr(before[name], field))
        self.each(Hooks.opened)

    # Calling hooks. Each takes one such as `Hooks.tick`, and skips the mechanics that do not override it

    def each(
        self, hook: Callable[Concatenate[Any, Arguments], Result], *args: Arguments.args, **_: Arguments.kwargs
    ) -> dict[str, Result]:
        """The answers, by the mechanics' names."""
        return {name: self.run(name, hook.__name__, *args) for name in self.overriding(hook.__name__)}

    def each_playing(
        self, hook: Callable[Concatenate[Any, Arguments], Result], *args: Arguments.args, **_: Arguments.kwargs
    ) -> dict[str, Result]:
        """The same for those in play, in the act's order."""
        return {name: self.run(name, hook.__name__, *args) for name in self.overriding(hook.__name__, playing=True)}

    def run(self, name: str, hook: str, *args: object) -> Any:
        """One method of one mechanic."""
        if hook not in _QUESTIONS and hook not in _REMEMBERED:
            self.touched.add(name)
        if (bound := self._bound.get((name, hook))) is None:
            bound = self._bound[name, hook] = self.guarded(name, hook, getattr(self._on[name], hook))
        try:
            return bound(*args)
        except Exception as error:
            if hook == "act" or (hook in MAY_REFUSE and isinstance(error, Refused)):
                raise  # it fails as any call does
            raise MechanicFailed(name, hook) from error

    def overriding(self, hook: str, *, playing: bool = False) -> list[str]:
        if (hook, playing) not in self._hooked:
            among = self.playing if playing else list(self._on.values())
            if hook == "tick":  # a challenge ticks only while it is played
                among = [it for it in among if it.name not in self.challenges]
            usual = getattr(ChallengeHooks, hook)
            self._hooked[hook, playing] = [it.name for it in among if getattr(type(it), hook, usual) is not usual]
        return self._hooked[hook, playing]

    def guarded(self, name: str, hook: str, code: Callable[..., Any]) -> Callable[..., Any]:
        """A plug-in's code is watched and checked. That which ships is checked by its tests, and runs as it is."""
        if self.catalog.mechanics[name] not in self.catalog.checked:
            return code
        return checked(name, hook, self._watch(name, code), self.catalog)

    # Knowing what may have changed

    def touch_all(self) -> None:
        self.touched.update(self._on)

    def look_again(self) -> None:
        """What those in play show may follow the time or the crowd, which change with no call to them."""
        playing = [mechanic.name for mechanic in self.playing]
        for hook in _REMEMBERED:
            self._stale[hook].update(playing)

    def ask_again(self, hook: str, wanted: Callable[[str], bool] = bool) -> dict[str, Any]:
        """The answers of those that have been touched since they were last asked this."""
        self._spread()
        stale, answers = self._stale[hook], {}
        for name in filter(wanted, filter(stale.__contains__, self.overriding(hook))):
            stale.remove(name)
            answers[name] = self.run(name, hook)
        return answers

    def latest(self, hook: str) -> Mapping[str, Any]:
        """Every mechanic's answer, of which most are remembered from before."""
        self._latest[hook] |= self.ask_again(hook)
        return self._latest[hook]

    def take_changes(self) -> dict[str, bytes]:
        """The states that differ from what is stored."""
        self._spread()
        changed = {}
        for name in self._unsaved:
            if (data := self._encoded(name)) != self._stored.get(name):
                changed[name] = self._stored[name] = data
        self._unsaved.clear()
        return changed

    def _spread(self) -> None:
        """What a mechanic shows can follow those that it uses. Its state changes only by its own code."""
        while self.touched:
            if (name := self.touched.pop()) and (users := self._users.get(name)):
                self._unsaved.add(name)
                for stale in self._stale.values():
                    stale |= users

    def _encoded(self, name: str) -> bytes:
        kind = self.catalog.mechanics[name]
        try:
            data = _encode(self._on[name].state)
            if kind in self.catalog.checked and data != self._stored.get(name):
                msgpack.decode(data, type=declared(kind, "state"))  # or the room would not open again
        except Exception as error:
            raise MechanicFailed(name, "state") from error
        return data

    # Making them

    def _build(self) -> None:
        self._on = {name: self._make(self.catalog.mechanics[name]) for name in self._names}
        self.challenges = {name: it for name, it in self._on.items() if isinstance(it, ChallengeHooks)}
        self.playing = []
        self.touched: set[str | None] = {*self._on}
        self._stale: dict[str, set[str]] = {hook: set() for hook in _REMEMBERED}
        self._unsaved: set[str] = set()
        self._latest: dict[str, dict[str, Any]] = {hook: {} for hook in _REMEMBERED}
        self._hooked: dict[tuple[str, bool], list[str]] = {}
        self._bound: dict[tuple[str, str], Callable[..., Any]] = {
            (name, hook): getattr(Hooks, hook).__get__(mechanic)
            for name, mechanic in self._on.items()
            for hook in (SPARE_HOOKS if self._off else ())
            if f"{name}.{hook}" in self._off
        }
        self.handlers = {command: self._bind(method) for command, method in self.catalog.methods.items()}

    def _make(self, kind: type[Hooks]) -> Hooks:
        state, data = declared(kind, "state"), self._stored.get(kind.name)
        try:
            mechanic: Hooks = (self._watch(kind.name, kind) if kind in self.catalog.plugins else kind)(self._room)
            try:
                mechanic.state = state() if data is None else msgpack.decode(data, type=state)
            except msgspec.DecodeError as error:
                raise TypeError(f"its stored state does not fit {state.__name__}: {error}") from None
        except BaseException as error:
            raise MechanicFailed(kind.name, "__init__") from error
        mechanic.options, mechanic.settings = declared(kind, "options")(), self._settings[kind.name]
        return mechanic

    def _bind(self, method: Method) -> BoundMethod:
        name = method.mechanic
        if name not in self._on:
            return BoundMethod(partial(method.rule, self._room), method, is_open=name is None)
        has_profile, rule = name in self.overriding("profile"), method.rule.__get__(self._on[name])
        if not method.together:
            return BoundMethod(self.guarded(name, "call", rule), method, method.anytime, has_profile)
        answer_all = self.guarded(name, "calls", rule)
        return BoundMethod(partial(_answer_one, answer_all), method, method.anytime, has_profile, answer_all)


def _answer_one(answer_all: AnswerAll, player: str | None, command: Command) -> Message | None:
    return answer_all([player], [command]).get(0)
