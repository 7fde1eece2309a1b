"""The ritual's calls and events."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from hellowin.mechanic import Command, Counter, Event, Id, Message, Snapshot, Transition, View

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

    def apply(self, state: Snapshot) -> None:
        element = next(element for element in PatchView.of(state).elements if element.id == self.element)
        element.stage, element.clicks = self.stage, 0


class Clicks(Counter, tag="clicks"):
    """The round's accepted clicks, and the current count of each element that changed."""

    merges = "elements"

    total: int
    elements: dict[str, int]

    def apply(self, state: Snapshot) -> None:
        patch = PatchView.of(state)
        patch.total = self.total
        for element in patch.elements:
            element.clicks = self.elements.get(element.id, element.clicks)


class Rulings(Counter, tag="rulings"):
    """The policy's word on every element. The snapshot's `threshold` and `stageMax` are those of `pumpkin-1`."""

    every_ms = 50

    rulings: list[Ruling]

    def apply(self, state: Snapshot) -> None:
        rulings = {name: ruling for ruling in self.rulings for name in ruling.elements}
        patch = PatchView.of(state)
        for element in patch.elements:
            ruling = rulings[element.id]
            element.threshold, element.stage_max, element.open = ruling.threshold, ruling.stage_max, ruling.open
        patch.threshold, patch.stage_max = patch.elements[0].threshold, patch.elements[0].stage_max


class PatchView(View):
    stage_max: int
    threshold: int
    total: int
    elements: list[ElementState]

    def counters(self, before: "PatchView | None") -> Iterator[Counter]:
        if before is None:  # the room has just been loaded, and may have taken clicks since
            yield Clicks(self.total, {it.id: it.clicks for it in self.elements})
            yield self._rulings()
            return
        clicks, is_ruled_anew = {}, False
        for old, new in zip(before.elements, self.elements, strict=True):
            if old is not new:
                if old.clicks != new.clicks or old.stage != new.stage:
                    clicks[new.id] = new.clicks
                is_ruled_anew |= (
                    old.threshold != new.threshold or old.stage_max != new.stage_max or old.open != new.open
                )
        if clicks or self.total != before.total:
            yield Clicks(self.total, clicks)
        if is_ruled_anew:
            yield self._rulings()

    def _rulings(self) -> Rulings:
        groups: dict[tuple[int, int, bool], list[str]] = defaultdict(list)
        for element in self.elements:
            groups[element.threshold, element.stage_max, element.open].append(element.id)
        return Rulings([Ruling(names, *ruling) for ruling, names in groups.items()])
