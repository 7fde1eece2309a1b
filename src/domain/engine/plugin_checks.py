"""Checking what code from another package answers, before the room relies on it."""

import reprlib
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ..wire.base import Counter, Message
from ..wire.views import Goal
from .mechanic import Suggestion

MOST_BYTES = 2000

_Text = Annotated[str, Meta(max_length=200)]
_Key = Annotated[str, Meta(max_length=32)]
_Amount = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_RETURNS: dict[str, tuple[type, ...]] = {
    "call": (Message, type(None)),
    "suggest": (Suggestion, type(None)),
    **dict.fromkeys(("snapshot", "targets", "figures", "profile", "panel"), (Mapping,)),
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


def check_outcome(hook: str, answer: Any) -> Any:
    """The answer of a plug-in's hook as it can be sent, or an error that says what is wrong with it."""
    if hook == "goal":
        return None if answer is None else showable(answer)
    if hook == "view":
        return msgspec.json.decode(_small(hook, answer))
    if hook in ("counters", "answers"):
        answer = list(answer)
        if not all(isinstance(item, Counter if hook == "counters" else str) for item in answer):
            raise TypeError(f"{hook}() returned {reprlib.repr(answer)}")
    elif not isinstance(answer, _RETURNS.get(hook, (object,))):
        raise TypeError(f"{hook}() must return a {_RETURNS[hook][0].__name__}, not {reprlib.repr(answer)}")
    _small(hook, answer)
    return answer


def showable(goal: object) -> Goal:
    """A copy that its author cannot change, small enough to send to every phone."""
    if not isinstance(goal, Goal):
        raise TypeError(f"goal() must return a Goal, not {reprlib.repr(goal)}")
    try:
        msgspec.convert(goal, _GoalBounds, from_attributes=True)
    except msgspec.ValidationError as error:
        raise TypeError(f"goal() returned a bad Goal: {error}") from None
    return msgspec.json.decode(_small("goal", goal), type=Goal)


def _small(hook: str, answer: object) -> bytes:
    encoded = msgspec.json.encode(answer)
    if len(encoded) > MOST_BYTES:
        raise ValueError(f"{hook}() must fit in {MOST_BYTES} bytes of JSON, not {len(encoded)}")
    return encoded
