"""Checking what code from another package answers, before the room relies on it."""

import reprlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..wire.base import Command, Counter, Event, Message, Refused
from ..wire.views import Goal
from .catalog import Catalog
from .mechanic import Caller, Suggestion

MOST_BYTES = 2000

_Text = Annotated[str, Meta(max_length=200)]
_Key = Annotated[str, Meta(max_length=32)]
_Amount = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_SHAPES: dict[str, Any] = {
    "is_done": bool,
    "targets": dict[str, Annotated[int, Meta(ge=1, le=2**53)]],
    **dict.fromkeys(("snapshot", "figures", "profile", "standing", "panel"), dict[str, Any]),
}


class _GoalBounds(Struct):
    """A `Goal`'s constructor checks nothing."""

    text: _Text
    done: _Amount
    need: _Amount
    after: _Amount
    key: _Key | None
    translations: Annotated[dict[_Key, _Text], Meta(max_length=20)]
    also: "_GoalBounds | None"


def check_outcome(hook: str, answer: Any, catalog: Catalog) -> Any:
    """The answer of a plug-in's hook as it can be used, or an error that says what is wrong with it."""
    match hook, list(answer) if hook in ("counters", "answers") else answer:
        case "goal" | "call" | "suggest" | "interject" | "decide" | "amuse", None:
            return None
        case "goal", _:
            return showable(answer)
        case "view", _:
            return msgspec.json.decode(_small("view()", answer))
        case "call", Message():
            return _copy("a call's reply", answer)
        case "suggest" | "interject", Suggestion(str(key), command, int(not_before)):
            _small(f"{hook}()", answer)
            return Suggestion(key, _command(hook, command, catalog, "anyone", "moderator"), not_before)
        case "decide", (command, int(again_at)):
            return _command(hook, command, catalog, "anyone"), again_at
        case "amuse", _:
            return _command(hook, answer, catalog, "anyone")
        case "counters", [*counters] if all(isinstance(it, Counter) for it in counters):
            return [_copy("a counter", it) for it in counters]
        case "answers", [*words] if all(isinstance(it, str) for it in words):
            return words
        case "call" | "suggest" | "interject" | "decide" | "counters" | "answers", _:
            raise TypeError(f"{hook}() cannot return {reprlib.repr(answer)}")
    return _shaped(f"{hook}()", answer, _SHAPES[hook]) if hook in _SHAPES else None


def check_refusal(refusal: Refused) -> Refused:
    error, details = _shaped("a refusal", (refusal.error, refusal.details), tuple[_Text, dict[str, int | str]])
    return Refused(error, **details)


def check_event(event: object, player: object = "") -> None:
    if not (isinstance(event, Event) and isinstance(player, str)):
        raise TypeError(f"only an Event can be told, to everyone or to a player's id, not {reprlib.repr(event)}")
    _small("an event", event)


def showable(goal: object) -> Goal:
    """A copy that its author cannot change, small enough to send to every phone."""
    if not isinstance(goal, Goal):
        raise TypeError(f"goal() must return a Goal, not {reprlib.repr(goal)}")
    try:
        msgspec.convert(goal, _GoalBounds, from_attributes=True)
    except msgspec.ValidationError as error:
        raise TypeError(f"goal() returned a bad Goal: {error}") from None
    return msgspec.json.decode(_small("goal()", goal), type=Goal)


def _command(hook: str, command: Any, catalog: Catalog, *callers: Caller) -> Command | None:
    if command is None:
        return None
    method = catalog.methods.get(type(command))
    if method is None or method.caller not in callers:
        raise TypeError(f"{hook}() must choose a call for {' or the '.join(callers)}, not {reprlib.repr(command)}")
    checked: Command = _copy(f"the call that {hook}() chose", command)
    return checked


def _copy(what: str, message: Message) -> Any:
    return _shaped(what, message, type(message))


def _shaped(what: str, answer: object, shape: Any) -> Any:
    try:
        return msgspec.json.decode(_small(what, answer), type=shape)
    except msgspec.ValidationError as error:
        raise TypeError(f"{what} is of the wrong type: {error}") from None


def _small(what: str, answer: object) -> bytes:
    encoded = msgspec.json.encode(answer)
    if len(encoded) > MOST_BYTES:
        raise ValueError(f"{what} must fit in {MOST_BYTES} bytes of JSON, not {len(encoded)}")
    return encoded
