"""Checking what a plug-in answers before the room relies on it, so that the error names the plug-in and its mistake."""

import reprlib
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ...wire.base import Command, Event, Message, Refused, View
from ...wire.challenges import Acted
from ...wire.parts import Goal
from .calls import Caller
from .catalog import Catalog
from .failure import MechanicFailed
from .hooks import Suggestion

MOST_BYTES = 2000
MOST_VIEW_BYTES = 32_000  # a view may be larger, since a large one is sent less often
MAY_REFUSE = ("call", "calls", "begin", "act")

_Text = Annotated[str, Meta(max_length=200)]
_Key = Annotated[str, Meta(max_length=32)]
_Amount = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_SHAPES: dict[str, Any] = {
    "is_done": bool,
    "is_due": bool,
    "next_stage": _Amount,
    "supply_ms": _Amount | None,
    "targets": dict[str, Annotated[int, Meta(ge=1, le=2**53)]],
    **dict.fromkeys(("figures", "profile", "standing", "panel"), dict[str, Any]),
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


def checked(mechanic: str, hook: str, code: Callable[..., object], catalog: Catalog) -> Callable[..., Any]:
    """The same code, but whatever goes wrong in it or in its answer raises `MechanicFailed`."""
    may_be_none = hook not in (*_SHAPES, "calls", "answers", "play")

    def run(*args: object) -> Any:
        try:
            try:
                answer = code(*args)
            except Refused as refusal:
                if hook not in MAY_REFUSE:
                    raise
                refused = _sendable(refusal)
            else:
                return None if answer is None and may_be_none else _usable(hook, answer, catalog)
        except MechanicFailed:
            raise
        except BaseException as error:  # `sys.exit()` too, since a mechanic may not stop the server
            raise MechanicFailed(mechanic, hook) from error
        raise refused

    return run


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


def _usable(hook: str, answer: Any, catalog: Catalog) -> Any:
    match hook, list(answer) if hook == "answers" else answer:
        case "goal", _:
            return showable(answer)
        case "view", _:
            return _shaped("view()", answer, type(answer) if isinstance(answer, View) else Any, MOST_VIEW_BYTES)
        case ("call", Message()) | ("act", Acted()):
            return _shaped("a call's reply", answer, type(answer))
        case "calls", dict():
            return {place: _usable("call", reply, catalog) for place, reply in answer.items()}
        case "suggest" | "interject", Suggestion(str(key), command, int(not_before)):
            _small(f"{hook}()", answer)
            return Suggestion(key, _command(hook, command, catalog, "anyone", "moderator"), not_before)
        case "decide" | "play", (command, int(again_at)):
            return _command(hook, command, catalog, "anyone"), again_at
        case "amuse", _:
            return _command(hook, answer, catalog, "anyone")
        case "answers", [*words] if all(isinstance(it, str) for it in words):
            return words
        case "read_notes", _:
            return answer
        case "call" | "calls" | "act" | "suggest" | "interject" | "decide" | "play" | "answers", _:
            raise TypeError(f"{hook}() cannot return {reprlib.repr(answer)}")
    if hook not in _SHAPES:
        return None
    return _shaped(f"{hook}()", answer, _SHAPES[hook], MOST_VIEW_BYTES if hook == "panel" else MOST_BYTES)


def _sendable(refusal: Refused) -> Refused:
    error, details = _shaped("a refusal", (refusal.error, refusal.details), tuple[_Text, dict[str, int | str]])
    return Refused(error, **details)


def _command(hook: str, command: Any, catalog: Catalog, *callers: Caller) -> Command | None:
    if command is None:
        return None
    method = catalog.methods.get(type(command))
    if method is None or method.caller not in callers:
        raise TypeError(f"{hook}() must choose a call for {' or the '.join(callers)}, not {reprlib.repr(command)}")
    copy: Command = _shaped(f"the call that {hook}() chose", command, type(command))
    return copy


def _shaped(what: str, answer: object, shape: Any, most_bytes: int = MOST_BYTES) -> Any:
    try:
        return msgspec.json.decode(_small(what, answer, most_bytes), type=shape)
    except msgspec.ValidationError as error:
        raise TypeError(f"{what} is of the wrong type: {error}") from None


def _small(what: str, answer: object, most_bytes: int = MOST_BYTES) -> bytes:
    encoded = msgspec.json.encode(answer)
    if len(encoded) > most_bytes:
        raise ValueError(f"{what} must fit in {most_bytes} bytes of JSON, not {len(encoded)}")
    return encoded
