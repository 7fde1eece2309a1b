"""Reading what a mechanic's class declares, and saying plainly what is wrong with it."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, cast, get_args, get_type_hints

import msgspec
from msgspec import Struct

from ...wire.base import Command, Message, View
from ..settings import Settings
from .bots import Behaviour
from .calls import Caller, Method, RateGroup
from .hooks import Hooks
from .invariants import Invariants


class Nothing(Struct, forbid_unknown_fields=True):
    """The state or the options of a mechanic that declares none."""


def _declared(kind: type[Hooks], attribute: str) -> Any:
    """The type with which a mechanic annotates its `state`, its `options` or its `settings`."""
    annotation = get_type_hints(kind)[attribute]
    if annotation is Any:
        return Settings if attribute == "settings" else Nothing
    return annotation


declared = cast(Callable[[type[Hooks], str], Any], cache(_declared))


def declared_view(kind: type[Hooks]) -> type[View] | None:
    """The `View` that its `view` is annotated to return, if any."""
    returned = get_type_hints(kind.view).get("return")
    return returned if isinstance(returned, type) and issubclass(returned, View) else None


def wire_names(kind: type[Message] | None) -> tuple[str, ...]:
    return kind.__struct_encode_fields__ if kind else ()


def methods_of(kind: type[Hooks]) -> Iterator[tuple[type[Command], Method]]:
    """Each call that it answers."""
    for member in dir(kind):
        if isinstance(method := getattr(getattr(kind, member), "method", None), Method):
            yield _command_of(method), msgspec.structs.replace(method, mechanic=kind.name)


def _command_of(method: Method) -> type[Command]:
    place, hints = method.rule.__qualname__, get_type_hints(method.rule)
    kinds = [it for hint in hints.values() for it in (get_args(hint) if method.together else [hint])]
    commands = [it for it in kinds if isinstance(it, type) and issubclass(it, Command)]
    if len(commands) != 1 or "return" not in hints:
        raise ValueError(f"{place} must annotate its last argument with a Command, and what it returns")
    if method.caller not in get_args(Caller) or method.rate not in get_args(RateGroup):
        raise ValueError(f"{place} needs a caller among {get_args(Caller)} and a rate among {get_args(RateGroup)}")
    if method.once and not (method.caller == "moderator" and "key" in commands[0].__struct_fields__):
        raise ValueError(f"{place} acts `once`, so it must be the moderator's, and its command must have a `key`")
    if method.together and method.caller != "anyone":
        raise ValueError(f"{place} answers calls `together`, so they must be for anyone")
    return commands[0]


def check_declarations(kind: type[Hooks]) -> None:
    """Raises `ValueError` for anything that the engine could not rely on."""
    if not re.fullmatch("[a-z][a-z0-9-]{0,31}", getattr(kind, "name", "")):
        raise ValueError("its `name` must be up to 32 small letters, digits and hyphens")
    for attribute, base in (("state", Struct), ("options", Struct), ("settings", Settings)):
        struct = declared(kind, attribute)
        is_struct = isinstance(struct, type) and issubclass(struct, base)
        if not is_struct or any(field.required for field in msgspec.structs.fields(struct)):
            raise ValueError(f"its `{attribute}` must be annotated with a {base.__name__} whose fields have defaults")
    for attribute, parent in (("behaviour", Behaviour), ("invariants", Invariants)):
        if not (isinstance(given := getattr(kind, attribute), type) and issubclass(given, parent)):
            raise ValueError(f"its `{attribute}` must be a subclass of hellowin.mechanic.{parent.__name__}")
    if not (isinstance(kind.behaviour.whim, int | float) and 0 <= kind.behaviour.whim <= 1000):
        raise ValueError("the `whim` of its behaviour must be a number from 0 to 1000")
    for attribute in ("needs", "reserves", "bonuses", "awards", "shown_options", "outlives_wipe"):
        names = getattr(kind, attribute)
        if isinstance(names, str) or not all(isinstance(name, str) for name in names):
            raise ValueError(f'its `{attribute}` must be a tuple of names, such as ("one",)')
    for attribute, holder in (("shown_options", "options"), ("outlives_wipe", "state")):
        for name in set(getattr(kind, attribute)) - set(declared(kind, holder).__struct_fields__):
            raise ValueError(f"its `{attribute}` names '{name}', which is no field of its `{holder}`")
