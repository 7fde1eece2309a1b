"""The ritual's calls and events."""

from typing import TYPE_CHECKING, Literal

from ...wire.base import Command, Counter, Event, Id, Message, Transition

if TYPE_CHECKING:
    from ...protocol import Snapshot


ElementType = Literal["pumpkin", "bonfire", "circle"]
Size = Literal["small", "medium", "large"]


class Click(Command, tag="click"):
    """Tap a pumpkin, the bonfire or the circle."""

    element: Id


class Advance(Transition, tag="move.element"):
    """Move an element to a stage, if that is still due."""

    round: int
    element: str
    stage: int

    @property
    def key(self) -> str:
        return f"{self.round}:{self.element}:{self.stage}"

    @property
    def kind(self) -> str:
        return self.element.partition("-")[0]

    @property
    def cause(self) -> Click:
        return Click(self.element)


class ElementState(Message):
    """Something to click. `clicks` counts toward the next stage; one that is not `open` answers `locked`."""

    id: str
    type: ElementType
    x: float
    y: float
    size: Size
    stage: int
    clicks: int
    threshold: int
    stage_max: int
    open: bool


class Ruling(Message):
    """What the policy now says of a group of elements."""

    elements: list[str]
    threshold: int
    stage_max: int
    open: bool


class StageReached(Event, tag="pumpkin"):
    """A pumpkin, the bonfire or the circle reached a stage, and its clicks start from zero."""

    element: str
    stage: int

    def apply(self, state: "Snapshot") -> None:
        element = next(element for element in state.elements if element.id == self.element)
        element.stage, element.clicks = self.stage, 0


class Clicks(Counter, tag="clicks"):
    """The round's accepted clicks, and the current count of each element that changed."""

    merges = "elements"

    total: int
    elements: dict[str, int]

    def apply(self, state: "Snapshot") -> None:
        state.total = self.total
        for element in state.elements:
            element.clicks = self.elements.get(element.id, element.clicks)


class Rulings(Counter, tag="rulings"):
    """The policy's word on every element. The snapshot's `threshold` and `stageMax` are those of `pumpkin-1`."""

    every_ms = 50

    rulings: list[Ruling]

    def apply(self, state: "Snapshot") -> None:
        rulings = {name: ruling for ruling in self.rulings for name in ruling.elements}
        for element in state.elements:
            ruling = rulings[element.id]
            element.threshold, element.stage_max, element.open = ruling.threshold, ruling.stage_max, ruling.open
        state.threshold, state.stage_max = state.elements[0].threshold, state.elements[0].stage_max
