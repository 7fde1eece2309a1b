"""Scenes and the finale's steps: the moderator asks for the next, and a transition enters it."""

from collections.abc import Iterable

from ..budget import opening_k, spent_on_part_ms
from ..field import PUMPKINS
from ..phase import DAWN_STEP, REVEAL_STEP, Phase, setting_of
from ..records import Part
from ..room import Room
from ..wire.base import Refused
from ..wire.commands import NextScene, NextStep
from ..wire.events import PourStarted, Ready, Regrouped, SceneEntered, StepEntered
from ..wire.internal import Advance, EnterScene, EnterStep
from ..wire.views import Reveal
from . import owl

_OPENING_LINES = {
    Phase.BAR: "welcome",
    Phase.CIRCLE: "circle",
    Phase.DICE: "dice",
    Phase.RISING: "rising",
    Phase.TWIST: "twist",
    Phase.REVEAL: "reveal",
    Phase.CURSED: "cursed",
    Phase.BOSS: "riddle",
    Phase.DAWN: "dawn",
}
_CLOSING_LINES = {
    Phase.BAR: "bar-ready",
    Phase.PATCH: "scene-ready",
    Phase.CIRCLE: "circle-done",
    Phase.CURSED: "cursed-done",
}
_REGROUP_AFTER = (Phase.BAR, Phase.CURSED, Phase.BOSS)


def next_scene(room: Room, _caller: str | None, command: NextScene) -> None:
    if command.scene == room.part.scene and room.part.step is None:
        _leave(room, command.force)


def next_step(room: Room, _caller: str | None, command: NextStep) -> None:
    step = room.part.step
    if step is None or command.step > step + 1:
        raise Refused("not ready")
    if command.step == step + 1:
        _leave(room, command.force)


def _leave(room: Room, force: bool) -> None:
    if not (room.part.ready or room.part.leaving or force):
        raise Refused("not ready")
    room.part.leaving = True


def way_on(room: Room) -> EnterScene | EnterStep:
    """The transition that ends this scene or step."""
    part, number = room.part, room.round.number
    return EnterScene(number, part.scene + 1) if part.step is None else EnterStep(number, part.step + 1)


def enter(room: Room, _caller: str | None, command: EnterScene | EnterStep) -> None:
    if command not in room.due:
        return
    before = room.part
    room.round.spent_ms += spent_on_part_ms(room)
    room.news.transitions.append(command)
    if before.pouring:
        room.announce(PourStarted(None))
    if room.phase in _REGROUP_AFTER:
        regroup(room)
    if isinstance(command, EnterStep):
        begin_part(room, before.scene, command.step)
    else:
        begin_part(room, command.scene, 0 if command.scene == room.tuning.final_scene else None)
    announce_part(room, before.scene)


def announce_part(room: Room, scene_before: int) -> None:
    part = room.part
    setting = setting_of(room.tuning, part.scene, part.step)
    if part.scene != scene_before:
        stage_max = room.tuning.pumpkin_cap(part.scene)
        room.announce(SceneEntered(part.scene, setting, stage_max))
    if part.step is not None:
        room.announce(StepEntered(part.step, setting, reveal(room)))


def begin_part(room: Room, scene: int, step: int | None) -> None:
    room.round.part = Part(scene, step)
    room.news.urgent = True
    for element in room.round.elements.values():
        element.first_stage = element.stage
    if room.core.host.pace:
        room.core.host.k = opening_k(room)
    if room.phase is Phase.DAWN:
        room.core.sky.queued += room.limits.burst
    owl.say(room, _OPENING_LINES.get(room.phase) or setting_of(room.tuning, scene, step), interrupt=True)


def regroup(room: Room) -> None:
    core = room.core
    core.act, core.act_began_at = core.act + 1, room.now
    room.errands = []
    room.stage.zombies_waiting.clear()
    room.announce(Regrouped(core.act, room.now))


def open_bonfire(room: Room) -> None:
    """The owl speaks only when a move opened it, so that a policy that wavers cannot set it chattering."""
    if room.news.transitions and isinstance(room.news.transitions[-1], Advance):
        _thank_last_pumpkin(room)
        owl.say(room, "bonfire-open")


def mark_ready(room: Room) -> None:
    part = room.part
    if part.step == DAWN_STEP:
        return
    part.ready = room.news.urgent = True
    room.announce(Ready(part.scene, part.step))
    if room.phase is Phase.PATCH and _were_finished(room, ["bonfire"]):
        owl.say(room, "bonfire-done", interrupt=True)
    elif room.phase is Phase.PATCH:
        _thank_last_pumpkin(room)
    if room.phase in _CLOSING_LINES:
        owl.say(room, _CLOSING_LINES[room.phase])


def _thank_last_pumpkin(room: Room) -> None:
    if _were_finished(room, PUMPKINS):
        owl.say(room, "last-pumpkin", about=room.round.figures.last_pumpkin, interrupt=True)


def _were_finished(room: Room, names: Iterable[str]) -> bool:
    """Whether the crowd took these to their last stage in this scene. A policy can be ready without that."""
    elements = [room.round.elements[name] for name in names]
    return all(it.stage >= it.stage_max for it in elements) and any(it.stage > it.first_stage for it in elements)


def figures(room: Room) -> Reveal:
    tally = room.round.figures
    return Reveal(
        tally.clicks,
        tally.burnt,
        tally.transitions,
        tally.shots,
        tally.mugs,
        tally.zombies,
        tally.strikes,
        tally.rolls,
        room.person(tally.last_pumpkin),
    )


def reveal(room: Room) -> Reveal | None:
    """The round's figures, once the story has come to them."""
    return figures(room) if (room.part.step or 0) >= REVEAL_STEP else None
