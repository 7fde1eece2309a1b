"""The mechanics that a server has, and every call that its rooms answer."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, cast, get_args, get_type_hints

import msgspec
from msgspec import Struct

from ..wire.base import Command, name_of
from ..wire.snapshot import RoomSnapshot
from . import own_show
from .bots import Behaviour
from .invariants import Invariants
from .mechanic import Caller, Mechanic, Method, RateGroup
from .methods import ENGINE_METHODS
from .problem import Problem
from .show import Show


class Nothing(Struct, forbid_unknown_fields=True):
    """The state or the options of a mechanic that declares none."""


def _declared(kind: type[Mechanic], attribute: str) -> Any:
    """The type with which a mechanic annotates its `state` or its `options`."""
    annotation = get_type_hints(kind)[attribute]
    return Nothing if annotation is Any else annotation


declared = cast(Callable[[type[Mechanic], str], Any], cache(_declared))


class Catalog:
    """`plugins` come from other packages, so they run under a guard and are switched off if they fail.

    Raises `ValueError` if two mechanics or two calls share a name, or a plug-in is declared wrongly.
    """

    def __init__(
        self, built_in: Iterable[type[Mechanic]], snapshot: type[RoomSnapshot], plugins: Iterable[type[Mechanic]] = ()
    ) -> None:
        self.snapshot = snapshot
        self.plugins = tuple(plugins)
        self.mechanics: dict[str, type[Mechanic]] = {}
        self.methods = dict(ENGINE_METHODS)
        for kind in (*built_in, *self.plugins):
            if self.mechanics.setdefault(kind.name, kind) is not kind or kind.name == own_show.VIEW:
                raise ValueError(f"another mechanic is already named '{kind.name}'")
            for member in dir(kind):
                if isinstance(method := getattr(getattr(kind, member), "method", None), Method):
                    self._add(
                        msgspec.structs.replace(method, mechanic=kind.name),
                        prefix=f"{kind.name}." if kind in self.plugins else "",
                    )
        for kind in self.plugins:
            _check_declarations(kind)

    def check(self, show: Show) -> None:
        """Raises `Problem`, naming the act, if these mechanics cannot play the show."""
        for number, act in enumerate(show.acts, 1):
            place = f"{number} ({act.name})"
            for name, options in act.mechanics.items():
                kind = self.mechanics.get(name)
                if kind is None:
                    english = "act {act} plays '{name}', which is none of {names}"
                    raise Problem("no-mechanic", english, act=place, name=name, names=", ".join(self.mechanics))
                for needed in kind.needs:
                    if needed not in act.mechanics and not self.mechanics.get(needed, Mechanic).always:
                        english = "act {act} plays '{name}', which needs '{needed}' beside it"
                        raise Problem("needs", english, act=place, name=name, needed=needed)
                try:
                    msgspec.convert(options, declared(kind, "options"))
                except msgspec.ValidationError as error:
                    english = "act {act} has a bad option for '{name}': {detail}"
                    raise Problem("option", english, act=place, name=name, detail=error) from None

    def _add(self, method: Method, prefix: str) -> None:
        """A plug-in's calls begin with its name, so that none can take the name of a call that ships, now or later."""
        place, hints = method.rule.__qualname__, get_type_hints(method.rule)
        commands = [it for it in hints.values() if isinstance(it, type) and issubclass(it, Command)]
        if len(commands) != 1 or "return" not in hints:
            raise ValueError(f"{place} must annotate its last argument with a Command, and what it returns")
        if method.caller not in get_args(Caller) or method.rate not in get_args(RateGroup):
            raise ValueError(f"{place} needs a caller among {get_args(Caller)} and a rate among {get_args(RateGroup)}")
        name = name_of(commands[0])
        if not name.startswith(prefix):
            raise ValueError(f"the tag of {commands[0].__name__} must begin with '{prefix}', but it is '{name}'")
        if name in map(name_of, self.methods):
            raise ValueError(f"there is already a call named '{name}'")
        self.methods[commands[0]] = method


def _check_declarations(kind: type[Mechanic]) -> None:
    """What the engine reads of a plug-in with no guard around it."""
    for attribute in ("state", "options"):
        struct = declared(kind, attribute)
        is_struct = isinstance(struct, type) and issubclass(struct, Struct)
        if not is_struct or any(field.required for field in msgspec.structs.fields(struct)):
            raise ValueError(f"its `{attribute}` must be annotated with a msgspec.Struct whose fields have defaults")
        msgspec.json.decode(msgspec.json.encode(struct()), type=struct)
    for attribute, base in (("behaviour", Behaviour), ("invariants", Invariants)):
        if not (isinstance(given := getattr(kind, attribute), type) and issubclass(given, base)):
            raise ValueError(f"its `{attribute}` must be a subclass of hellowin.mechanic.{base.__name__}")
    if not (isinstance(kind.behaviour.whim, int | float) and 0 <= kind.behaviour.whim <= 1000):
        raise ValueError("the `whim` of its behaviour must be a number from 0 to 1000")
    msgspec.convert((kind.needs, kind.bonuses, kind.awards), list[tuple[str, ...]])
    for member in ("adapt", "bad_settings", "doubts", "show_fields"):
        if next(it for it in kind.__mro__ if member in vars(it)) is not Mechanic:
            raise ValueError(
                f"only a mechanic that ships may override `{member}`; a plug-in takes `options` from the show"
            )
