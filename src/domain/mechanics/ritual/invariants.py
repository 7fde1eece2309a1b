"""Every click counts once, and no stage is skipped."""

from typing import Any

from hellowin.mechanic import Command, Event, Invariants, Message, Tapped, require

from .spots import PUMPKINS, SPOTS
from .wire import Click, StageReached


class RitualInvariants(Invariants):
    slips = (Click("moon"), Click("bonfire"), Click("circle"))

    def __init__(self, mechanic: Any) -> None:
        super().__init__(mechanic)
        self.figures.update(clicks=0, burnt=0, transitions=0, lastPumpkin=None)
        self._stages, self._clicks = dict.fromkeys(SPOTS, 0), dict.fromkeys(SPOTS, 0)
        self._last_clicker: dict[str, str] = {}

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        if type(command) is not Click or (type(reply) is Tapped and not reply.counted):
            return
        name = command.element
        element, clicks = self.mechanic.state.elements[name], self._clicks[name]
        finished = self._stages[name] >= element.stage_max
        self.figures["clicks"] += 1
        if finished or clicks >= element.threshold:
            self.figures["burnt"] += 1
        else:
            self._last_clicker[name] = player
        self._clicks[name] = clicks = clicks + (not finished)
        if element.clicks != clicks:
            require(False, f"every click counts once, but {name} has {element.clicks} of {clicks}")

    def heard(self, event: Event, player: str | None) -> None:
        if type(event) is StageReached:
            name = event.element
            require(event.stage == self._stages[name] + 1, "no stage is skipped or repeated")
            self._stages[name], self._clicks[name] = event.stage, 0
            self.figures["transitions"] += 1
            if name in PUMPKINS:
                self.figures["lastPumpkin"] = self.mechanic.guests.person(self._last_clicker.get(name))
