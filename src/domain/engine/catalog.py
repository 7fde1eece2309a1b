"""The mechanics that a server has, and every call that its rooms answer."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, cast, get_type_hints

import msgspec
from msgspec import Struct

from ..wire.base import Command, name_of
from ..wire.snapshot import RoomSnapshot
from .mechanic import Mechanic, Method
from .methods import ENGINE_METHODS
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

    Raises `ValueError` if two mechanics or two calls share a name.
    """

    def __init__(
        self, built_in: Iterable[type[Mechanic]], snapshot: type[RoomSnapshot], plugins: Iterable[type[Mechanic]] = ()
    ) -> None:
        self.snapshot = snapshot
        self.plugins = tuple(plugins)
        self.mechanics: dict[str, type[Mechanic]] = {}
        self.methods = dict(ENGINE_METHODS)
        for kind in (*built_in, *self.plugins):
            if self.mechanics.setdefault(kind.name, kind) is not kind:
                raise ValueError(f"another mechanic is already named '{kind.name}'")
            for member in dir(kind):
                if isinstance(method := getattr(getattr(kind, member), "method", None), Method):
                    self._add(method._replace(mechanic=kind.name))

    def check(self, show: Show) -> None:
        """Raises `ValueError`, naming the act, if these mechanics cannot play the show."""
        for number, act in enumerate(show.acts, 1):
            place = f"act {number} ({act.name})"
            for name, options in act.mechanics.items():
                kind = self.mechanics.get(name)
                if kind is None:
                    raise ValueError(f"{place} plays '{name}', which is none of {', '.join(self.mechanics)}")
                for needed in kind.needs:
                    if needed not in act.mechanics and not self.mechanics[needed].always:
                        raise ValueError(f"{place} plays '{name}', which needs '{needed}' beside it")
                try:
                    msgspec.convert(options, declared(kind, "options"))
                except msgspec.ValidationError as error:
                    raise ValueError(f"{place} has a bad option for '{name}': {error}") from None

    def _add(self, method: Method) -> None:
        hints = get_type_hints(method.rule)
        commands = [it for it in hints.values() if isinstance(it, type) and issubclass(it, Command)]
        if len(commands) != 1:
            raise ValueError(f"{method.rule.__qualname__} must annotate its last argument with a Command")
        if name_of(commands[0]) in map(name_of, self.methods):
            raise ValueError(f"there is already a call named '{name_of(commands[0])}'")
        self.methods[commands[0]] = method
