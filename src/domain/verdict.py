"""Asking the policy, so that one that raises or answers nonsense cannot end the evening."""

import operator
import reprlib
from functools import partial
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from .faults import note_fault
from .field import PUMPKINS, SPOTS
from .limits import limits_for
from .policy.interface import RitualPolicy
from .policy.lockstep import LockstepPolicy
from .policy.view import ElementView, RoomView
from .room import Room
from .wire.events import Limits
from .wire.views import Goal

MOST_CLICKS = 2**53  # the largest whole number that a browser holds exactly
MOST_STAGES = 100
MOST_GOAL_BYTES = 2000

_FALLBACK = LockstepPolicy()
_Text = Annotated[str, Meta(max_length=200)]
_Key = Annotated[str, Meta(max_length=32)]
_Amount = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class _Bar(Struct):
    """The bounds on a `Goal`, whose constructor checks nothing."""

    text: _Text
    done: _Amount
    need: _Amount
    after: _Amount
    key: _Key | None
    translations: Annotated[dict[_Key, _Text], Meta(max_length=20)]
    also: "_Bar | None"


class ElementVerdict(NamedTuple):
    id: str
    threshold: int
    stage_max: int
    open: bool
    due: bool


class Verdict(NamedTuple):
    limits: Limits
    elements: list[ElementVerdict]
    ready: bool
    goal: Goal


def view_of(room: Room, limits: Limits) -> RoomView:
    round_, part = room.round, room.part
    elements = {
        name: ElementView(name, SPOTS[name].type, element.stage, element.clicks, element.first_stage)
        for name, element in round_.elements.items()
    }
    return RoomView(
        round=round_.number,
        scene=part.scene,
        step=part.step,
        phase=room.phase,
        players=max(1, limits.players),
        k=limits.k,
        elapsed_ms=part.elapsed_ms,
        limits=limits.limits,
        tuning=room.tuning,
        pumpkins=tuple([elements[name] for name in PUMPKINS]),
        bonfire=elements["bonfire"],
        circle=elements["circle"],
        drinks=part.drinks,
        zombies=part.zombies,
        sixes=round_.sixes,
        dice_won=round_.dice_won,
        boss_awake=part.boss_awake,
        damage=part.damage,
    )


def limits_of(room: Room, k: float) -> Limits:
    return limits_for(room.tuning, room.core.head_count, k, tuple(room.round.bonus.items()))


def consult(room: Room, k: float) -> Verdict:
    """What the policy says of the room at this multiplier.

    If it fails, the default policy answers this once. If it hangs, the default policy takes its place.
    """
    limits = limits_of(room, k)
    view = view_of(room, limits)
    try:
        verdict: Verdict = room.guard(partial(_ask, room.policy, view, limits))
        return verdict
    except TimeoutError as error:
        note_fault(room, type(room.policy).__name__, error)
        room.policy, room.guard = _FALLBACK, operator.call
    except Exception as error:
        note_fault(room, type(room.policy).__name__, error)
    except SystemExit:
        note_fault(room, type(room.policy).__name__, RuntimeError("a policy may not stop the server"))
    return _ask(_FALLBACK, view, limits)


def _ask(policy: RitualPolicy, view: RoomView, limits: Limits) -> Verdict:
    elements = [
        ElementVerdict(
            element.id,
            _whole("threshold", policy.threshold(view, element), 1, MOST_CLICKS),
            _whole("stage_max", policy.stage_max(view, element), 0, MOST_STAGES),
            _yes_or_no("is_open", policy.is_open(view, element)),
            _yes_or_no("is_due", policy.is_due(view, element)),
        )
        for element in view.elements
    ]
    return Verdict(limits, elements, _yes_or_no("is_ready", policy.is_ready(view)), _showable(policy.goal(view)))


def _whole(method: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise TypeError(f"{method}() must return a whole number from {least} to {most}, not {reprlib.repr(value)}")
    return value


def _yes_or_no(method: str, value: object) -> bool:
    if not isinstance(value, int):
        raise TypeError(f"{method}() must return True or False, not {reprlib.repr(value)}")
    return bool(value)


def _showable(goal: object) -> Goal:
    """A copy that the policy cannot change, small enough to send to every phone."""
    if not isinstance(goal, Goal):
        raise TypeError(f"goal() must return a Goal, not {reprlib.repr(goal)}")
    try:
        msgspec.convert(goal, _Bar, from_attributes=True)
    except msgspec.ValidationError as error:
        raise TypeError(f"goal() returned a bad Goal: {error}") from None
    encoded = msgspec.json.encode(goal)
    if len(encoded) > MOST_GOAL_BYTES:
        raise ValueError(f"goal() must fit in {MOST_GOAL_BYTES} bytes of JSON, not {len(encoded)}")
    return msgspec.json.decode(encoded, type=Goal)
