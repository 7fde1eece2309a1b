"""A click never changes a stage; a transition does. The policy rules on what is open and what is due."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct, field

from ...engine.identity import check_door
from ...engine.mechanic import Fields, Mechanic, call
from ...engine.room import Room
from ...engine.scale import Scale
from ...engine.scores import reward_tap
from ...engine.show import Show
from ...tuning import Tuning
from ...wire.base import Counter, Refused
from ...wire.replies import Tapped
from .bot import Clicker
from .invariants import RitualInvariants
from .spots import PUMPKINS, SPOTS
from .stages import Stages, stages_reached, with_settings
from .wire import Advance, Click, Clicks, ElementState, Ruling, Rulings, StageReached

_NOT_COUNTED, _EARNED = Tapped(counted=False), Tapped(points=1)


class Element(Struct, array_like=True, gc=False):
    """Its progress, who clicked it last, and the policy's latest ruling on it."""

    stage: int = 0
    clicks: int = 0
    first_stage: int = 0  # when the act began
    last_player: str | None = None
    threshold: int = 1
    stage_max: int = 0
    open: bool = False


class Patch(Struct, gc=False):
    elements: dict[str, Element] = field(default_factory=lambda: {name: Element() for name in SPOTS})
    burnt: int = 0
    transitions: int = 0
    last_pumpkin: str | None = None


class ElementRuling(NamedTuple):
    id: str
    threshold: int
    stage_max: int
    open: bool
    due: bool


class RitualMechanic(Mechanic):
    name = "ritual"
    behaviour = Clicker
    invariants = RitualInvariants
    state: Patch
    options: Stages

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._changed: dict[str, Element] = {}
        self._rulings: Rulings | None = None  # until one changes

    @classmethod
    def adapt(cls, show: Show, tuning: Tuning) -> Show:
        return with_settings(show, tuning)

    @call(rate="tap", anytime=True)
    def click(self, player: str | None, command: Click) -> Tapped | None:
        name = command.element
        element = self.state.elements.get(name)
        if element is None:
            raise Refused("unknown element")
        if not element.open:
            raise Refused("locked")
        check_door(self.room, player)
        if not self.advance("clicks"):
            return _NOT_COUNTED
        finished = element.stage >= element.stage_max
        if finished or element.clicks >= element.threshold:
            self.state.burnt += 1
        else:
            element.last_player = player
        element.clicks += not finished
        self._changed[name] = element
        return _EARNED if reward_tap(self.room, player, "clicks", name) else None

    @call("server", anytime=True)
    def raise_stage(self, _caller: str | None, command: Advance) -> None:
        """Being due means the same round, one stage behind and the policy's yes, so a repeat does nothing."""
        if command not in self.room.due:
            return
        element = self._changed[command.element] = self.state.elements[command.element]
        element.stage, element.clicks = command.stage, 0
        self.state.transitions += 1
        if command.element in PUMPKINS:
            self.state.last_pumpkin = element.last_player
        self.room.delta.transitions.append(command)
        self.announce(StageReached(command.element, command.stage))

    def take_rulings(self, rulings: Iterable[ElementRuling]) -> None:
        room = self.room
        for name, threshold, stage_max, is_open, is_due in rulings:
            element = self.state.elements[name]
            if name == "bonfire" and is_open and not element.open:
                self._open_bonfire()
            if element.threshold != threshold or element.stage_max != stage_max or element.open != is_open:
                element.threshold, element.stage_max, element.open, self._rulings = threshold, stage_max, is_open, None
            if is_due and element.stage < stage_max:
                room.due.append(Advance(room.round.number, name, element.stage + 1))

    def usual_max(self) -> Mapping[str, int]:
        """The last stage that the show gives each type of element in this act."""
        return stages_reached(self.room.show, self.room.progress.index)

    def begin_round(self) -> None:
        self.state, self._changed, self._rulings = Patch(), {}, None

    def begin_act(self) -> None:
        for element in self.state.elements.values():
            element.first_stage = element.stage

    def skip_act(self) -> None:
        for element in self.state.elements.values():
            element.stage = max(element.stage, element.stage_max)

    def goal_met(self) -> None:
        if self._were_finished(["bonfire"]):
            self.say("bonfire-done", interrupt=True)
        else:
            self._thank_last_pumpkin()

    def targets(self, scale: Scale) -> Mapping[str, int]:
        tuning = self.room.tuning
        return {
            "pumpkin": scale.of(tuning.pumpkin_base, tuning.pumpkin_per_player),
            "bonfire": scale.of(tuning.bonfire_base, tuning.bonfire_per_player),
            "circle": scale.of(tuning.circle_base, tuning.circle_per_player),
        }

    def counters(self) -> Iterable[Counter]:
        rulings = self._rulings = self._rulings or self._group_rulings()
        changed, self._changed = {name: element.clicks for name, element in self._changed.items()}, {}
        return (Clicks(self._total(), changed), rulings) if changed else (rulings,)

    def snapshot(self) -> Fields:
        elements = [
            ElementState(name, *SPOTS[name], it.stage, it.clicks, it.threshold, it.stage_max, it.open)
            for name, it in self.state.elements.items()
        ]
        first = elements[0]
        return {
            "elements": elements,
            "stage_max": first.stage_max,
            "threshold": first.threshold,
            "total": self._total(),
        }

    def figures(self) -> Fields:
        state = self.state
        last = self.room.person(state.last_pumpkin)
        return {"burnt": state.burnt, "transitions": state.transitions, "last_pumpkin": last}

    def _group_rulings(self) -> Rulings:
        groups: dict[tuple[int, int, bool], list[str]] = defaultdict(list)
        for name, element in self.state.elements.items():
            groups[element.threshold, element.stage_max, element.open].append(name)
        return Rulings([Ruling(names, *ruling) for ruling, names in groups.items()])

    def _total(self) -> int:
        return self.room.round.figures.get("clicks", 0)

    def _open_bonfire(self) -> None:
        """The owl speaks only when a stage opened it, so that a policy that wavers cannot set it chattering."""
        transitions = self.room.delta.transitions
        if transitions and isinstance(transitions[-1], Advance):
            self._thank_last_pumpkin()
            self.say("bonfire-open")

    def _thank_last_pumpkin(self) -> None:
        if self._were_finished(PUMPKINS):
            self.say("last-pumpkin", about=self.state.last_pumpkin, interrupt=True)

    def _were_finished(self, names: Iterable[str]) -> bool:
        """Whether the crowd took these to their last stage in this act. A policy can be ready without that."""
        elements = [self.state.elements[name] for name in names]
        return all(it.stage >= it.stage_max for it in elements) and any(it.stage > it.first_stage for it in elements)
