"""Asking the policy, so that one that raises, hangs or answers nonsense cannot end the evening."""

import operator
import reprlib
from collections.abc import Callable
from functools import partial
from typing import Any

from ..engine.faults import note_fault
from ..engine.hooks.checks import showable
from ..engine.room import Assessment, Room
from ..engine.story.scale import Scale
from ..mechanics.ritual.mechanic import ElementRuling, RitualMechanic
from ..mechanics.ritual.stages import MOST_STAGES
from ..tuning import Tuning
from ..wire.parts import Goal
from .interface import RitualPolicy
from .lockstep import LockstepPolicy
from .view import ElementView, RoomView, view_of

MOST_CLICKS = 2**53  # the largest whole number that a browser holds exactly

_FALLBACK = LockstepPolicy()

_Answers = tuple[list[ElementRuling], Assessment]


class PolicyJudge:
    """If the policy fails, the default one answers this once. If it hangs, the default one takes its place."""

    def __init__(self, policy: RitualPolicy, tuning: Tuning, guard: Callable[[Callable[[], Any]], Any]) -> None:
        self.policy = policy
        self.tuning = tuning
        self.guard = guard

    @property
    def name(self) -> str:
        return type(self.policy).__name__

    def assess(self, room: Room, scale: Scale, usual: Assessment, *, binding: bool) -> Assessment:
        ritual = room.mechanics.get(RitualMechanic)
        if ritual is None:
            return usual  # a policy would wait for pumpkins that nobody can click
        rulings, assessment = self._consult(room, view_of(room, scale, usual, self.tuning))
        if binding and ritual.take_rulings(rulings):
            room.mechanics.touched.add(ritual.name)
        return assessment

    def _consult(self, room: Room, view: RoomView) -> _Answers:
        try:
            answers: _Answers = self.guard(partial(_ask, self.policy, view))
            return answers
        except TimeoutError as error:
            note_fault(room, self.name, error)
            self.policy, self.guard = _FALLBACK, operator.call
        except Exception as error:
            note_fault(room, self.name, error)
        except SystemExit:
            note_fault(room, self.name, RuntimeError("a policy may not stop the server"))
        return _ask(_FALLBACK, view)


def _ask(policy: RitualPolicy, view: RoomView) -> _Answers:
    if type(policy) is not LockstepPolicy:  # which its tests check
        policy = _Checked(policy)
    rulings = [
        (policy.threshold(view, it), policy.stage_max(view, it), policy.is_open(view, it), policy.is_due(view, it))
        for it in view.elements
    ]
    return rulings, Assessment(ready=policy.is_ready(view), goal=policy.goal(view))


class _Checked:
    """The same policy, but an answer that makes no sense raises an error which names its method."""

    def __init__(self, policy: RitualPolicy) -> None:
        self._policy = policy

    def threshold(self, room: RoomView, element: ElementView) -> int:
        return _whole("threshold", self._policy.threshold(room, element), 1, MOST_CLICKS)

    def stage_max(self, room: RoomView, element: ElementView) -> int:
        return _whole("stage_max", self._policy.stage_max(room, element), 0, MOST_STAGES)

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        return _yes_or_no("is_open", self._policy.is_open(room, element))

    def is_due(self, room: RoomView, element: ElementView) -> bool:
        return _yes_or_no("is_due", self._policy.is_due(room, element))

    def is_ready(self, room: RoomView) -> bool:
        return _yes_or_no("is_ready", self._policy.is_ready(room))

    def goal(self, room: RoomView) -> Goal:
        return showable(self._policy.goal(room))


def _whole(method: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise TypeError(f"{method}() must return a whole number from {least} to {most}, not {reprlib.repr(value)}")
    return value


def _yes_or_no(method: str, value: object) -> bool:
    if not isinstance(value, int):
        raise TypeError(f"{method}() must return True or False, not {reprlib.repr(value)}")
    return bool(value)
