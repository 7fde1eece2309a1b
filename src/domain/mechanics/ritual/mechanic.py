"""A click never changes a stage; a transition does. The policy rules on what is open and what is due."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, field

from hellowin.mechanic import Fields, Mechanic, Refused, Scale, Tapped, call

from .bot import Clicker
from .invariants import RitualInvariants
from .spots import PUMPKINS, SPOTS
from .stages import RitualSettings, Stages, stages_reached
from .wire import Advance, Click, ElementState, PatchView, StageReached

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


ElementRuling = tuple[int, int, bool, bool]
"""An element's threshold and last stage, whether it is open, and whether its next stage is due."""


class RitualMechanic(Mechanic):
    name = "ritual"
    reserves = ("clicks", "burnt", "transitions", "lastPumpkin", "pumpkin", "bonfire", "circle")
    shown_options = ("pumpkin", "bonfire", "circle")
    behaviour = Clicker
    invariants = RitualInvariants
    state: Patch
    options: Stages
    settings: RitualSettings

    def opened(self) -> None:
        self._shown: dict[str, ElementState] = {}
        self._changed = dict.fromkeys(SPOTS)  # since they were last shown
        self._has_just_risen = False

    @call(rate="tap", anytime=True, together=True)
    def click(self, players: Sequence[str | None], commands: Sequence[Click]) -> dict[int, Tapped]:
        elements, names = self.state.elements, [command.element for command in commands]
        clicked = dict.fromkeys(names)
        for name in clicked:
            if name not in elements:
                raise Refused("unknown element")
            if not elements[name].open:
                raise Refused("locked")
        self.guests.check_door(*players)
        if not self.advance("clicks", len(names)):
            return dict.fromkeys(range(len(names)), _NOT_COUNTED)

        for player, name in zip(players, names, strict=True):
            element = elements[name]
            finished = element.stage >= element.stage_max
            if finished or element.clicks >= element.threshold:
                self.state.burnt += 1
            else:
                element.last_player = player
            element.clicks += not finished
        self._changed |= clicked
        return dict.fromkeys(self.reward_taps(players, "clicks", names), _EARNED)

    @call("server", anytime=True)
    def raise_stage(self, _caller: str | None, command: Advance) -> None:
        element, self._has_just_risen = self.state.elements[command.element], True
        self._changed[command.element] = None
        element.stage, element.clicks = command.stage, 0
        self.state.transitions += 1
        if command.element in PUMPKINS:
            self.state.last_pumpkin = element.last_player
        self.announce(StageReached(command.element, command.stage))

    def take_rulings(self, rulings: Iterable[ElementRuling]) -> bool:
        """One for each element, in order. Returns whether any has changed since it was last shown."""
        room, elements = self.room, self.state.elements.items()
        for (name, element), (threshold, stage_max, is_open, is_due) in zip(elements, rulings, strict=True):
            if name == "bonfire" and is_open and not element.open:
                self._open_bonfire()
            if element.threshold != threshold or element.stage_max != stage_max or element.open != is_open:
                element.threshold, element.stage_max, element.open = threshold, stage_max, is_open
                self._changed[name] = None
            if is_due and element.stage < stage_max:
                room.make_due(Advance(room.round, name, element.stage + 1))
        self._has_just_risen = False
        return bool(self._changed)

    def usual_max(self) -> Mapping[str, int]:
        """The last stage that the show gives each type of element in this act."""
        return stages_reached(self.room.show, self.room.act_index)

    def begin_round(self) -> None:
        self.state, self._changed = Patch(), dict.fromkeys(SPOTS)

    def begin_act(self) -> None:
        for element in self.state.elements.values():
            element.first_stage = element.stage

    def skip_act(self) -> None:
        for element in self.state.elements.values():
            element.stage = max(element.stage, element.stage_max)
        self._changed = dict.fromkeys(SPOTS)

    def goal_met(self) -> None:
        if self._were_finished(["bonfire"]):
            self.say("bonfire-done", interrupt=True)
        else:
            self._thank_last_pumpkin()

    def targets(self, scale: Scale) -> Mapping[str, int]:
        settings = self.settings
        return {
            "pumpkin": scale.of(settings.pumpkin_base, settings.pumpkin_per_player),
            "bonfire": scale.of(settings.bonfire_base, settings.bonfire_per_player),
            "circle": scale.of(settings.circle_base, settings.circle_per_player),
        }

    def view(self) -> PatchView:
        """It is asked after each batch of clicks, so only the elements that have changed are made anew."""
        shown, elements = self._shown, self.state.elements
        for name in self._changed:
            it = elements[name]
            shown[name] = ElementState(name, *SPOTS[name], it.stage, it.clicks, it.threshold, it.stage_max, it.open)
        self._changed.clear()
        states = list(shown.values())
        return PatchView(states[0].stage_max, states[0].threshold, self.room.figure("clicks"), states)

    def figures(self) -> Fields:
        state = self.state
        last = self.guests.person(state.last_pumpkin)
        return {"burnt": state.burnt, "transitions": state.transitions, "lastPumpkin": last}

    def _open_bonfire(self) -> None:
        """The owl speaks only when a stage opened it, so that a policy that wavers cannot set it chattering."""
        if self._has_just_risen:
            self._thank_last_pumpkin()
            self.say("bonfire-open")

    def _thank_last_pumpkin(self) -> None:
        if self._were_finished(PUMPKINS):
            self.say("last-pumpkin", about=self.state.last_pumpkin, interrupt=True)

    def _were_finished(self, names: Iterable[str]) -> bool:
        """Whether the crowd took these to their last stage in this act. A policy can be ready without that."""
        elements = [self.state.elements[name] for name in names]
        return all(it.stage >= it.stage_max for it in elements) and any(it.stage > it.first_stage for it in elements)
