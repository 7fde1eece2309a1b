"""Asking the policy, so that one that raises or answers nonsense cannot end the evening."""

from typing import NamedTuple

import msgspec

from .faults import note_fault
from .field import PUMPKINS, SPOTS
from .limits import limits_for
from .policy.interface import RitualPolicy
from .policy.lockstep import LockstepPolicy
from .policy.view import ElementView, RoomView
from .room import Room
from .wire.events import Limits
from .wire.views import Goal

_FALLBACK = LockstepPolicy()
_LARGEST = 2**53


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


def consult(room: Room, k: float) -> Verdict:
    """What the policy says of the room at this multiplier. If it fails, the default policy answers this once."""
    limits = limits_for(room.tuning, room.core.head_count, k, tuple(room.round.bonus.items()))
    view = view_of(room, limits)
    try:
        return _ask(room.policy, view, limits)
    except Exception as error:
        note_fault(room, type(room.policy).__name__, error)
        return _ask(_FALLBACK, view, limits)


def _ask(policy: RitualPolicy, view: RoomView, limits: Limits) -> Verdict:
    elements = [
        ElementVerdict(
            element.id,
            _whole("threshold", policy.threshold(view, element), 1),
            _whole("stage_max", policy.stage_max(view, element), 0),
            bool(policy.is_open(view, element)),
            bool(policy.is_due(view, element)),
        )
        for element in view.elements
    ]
    # The round trip checks the types of a goal that a policy built, which its constructor does not.
    goal = msgspec.json.decode(msgspec.json.encode(policy.goal(view)), type=Goal)
    return Verdict(limits, elements, bool(policy.is_ready(view)), goal)


def _whole(method: str, value: object, least: int) -> int:
    if type(value) is not int or not least <= value <= _LARGEST:
        raise TypeError(f"{method}() must return a whole number from {least}, not {value!r}")
    return value
