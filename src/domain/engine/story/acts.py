"""Going from act to act: the moderator asks for the next, and a transition enters it."""

from ...wire.base import Refused
from ...wire.commands import NextScene, NextStep
from ...wire.events import Ready, Regrouped, SceneEntered, StepEntered
from ...wire.internal import EnterScene, EnterStep
from ..challenges import runner
from ..hooks.hooks import Hooks
from ..records import Progress
from ..room import Room
from ..screens import shared_views
from ..screens.story import playing, reveal
from . import goals, owl, schedule


def next_scene(room: Room, _caller: str | None, command: NextScene) -> None:
    if command.scene == room.progress.scene and room.progress.step is None:
        _leave(room, command.force)


def next_step(room: Room, _caller: str | None, command: NextStep) -> None:
    step = room.progress.step
    if step is None or command.step > step + 1:
        raise Refused("not ready")
    if command.step == step + 1:
        _leave(room, command.force)


def _leave(room: Room, force: bool) -> None:
    if room.is_over or not (room.progress.ready or room.progress.leaving or force):
        raise Refused("not ready")
    room.progress.leaving = True


def way_on(room: Room) -> EnterScene | EnterStep:
    """The transition that ends this act."""
    progress, number = room.progress, room.round.number
    return EnterScene(number, progress.scene + 1) if progress.step is None else EnterStep(number, progress.step + 1)


def enter(room: Room, _caller: str | None, _command: EnterScene | EnterStep) -> None:
    before, index = room.progress, schedule.next_index(room)
    room.round.spent_ms += schedule.spent_on_act_ms(room)
    runner.close(room)
    room.mechanics.each_playing(Hooks.end_act)
    moves_outdoors = room.act.indoors != room.show.acts[index].indoors
    if moves_outdoors or any(mechanic.regroups for mechanic in room.mechanics.playing):
        regroup(room)
    begin(room, index)
    announce(room, before.scene)


def set_up(room: Room, index: int) -> None:
    """Make this the act in play, with nothing told."""
    room.round.progress = Progress(room.show.acts[index].name, *room.show.numbers_of(index))
    room.mechanics.play(room.act)
    if room.record.host.pace:
        room.record.host.k = schedule.opening_k(room)
    room.mechanics.each(Hooks.begin_act)
    room.scales.clear()  # a target may depend on the act
    room.scale = goals.scale_at(room, room.record.host.k)
    goals.assess(room, room.scale, binding=True)


def begin(room: Room, index: int) -> None:
    set_up(room, index)
    room.delta.urgent = True
    lines = f"{room.act.opening_line}-{room.round.ending}", room.act.opening_line
    if line := next((line for line in lines if line in room.show.lines), None):
        owl.say(room, line, interrupt=True)


def resume(room: Room) -> None:
    """Go on with a stored room, whose show may have changed since."""
    progress = room.progress
    index = room.show.find(progress.name, progress.scene, progress.step)
    if room.show.acts[index].name == progress.name:
        progress.scene, progress.step = room.show.numbers_of(index)
        room.mechanics.play(room.act)
        room.scale = goals.scale_at(room, room.record.host.k)
    elif progress.name:
        regroup(room)
        begin(room, index)
    else:
        set_up(room, index)


def announce(room: Room, scene_before: int) -> None:
    progress, setting, act = room.progress, room.act.backdrop, playing(room)
    if progress.scene != scene_before:
        shared_views.refresh(room)
        fields, shapes = shared_views.declared_fields(room), room.catalog.shapes
        room.announce(shapes.fill(SceneEntered, fields, scene=progress.scene, setting=setting, playing=act))
    if progress.step is not None:
        room.announce(StepEntered(progress.step, setting, act, reveal(room)))


def regroup(room: Room) -> None:
    """Send every character home with no traits. Each finds out when it is next looked at, so a crowd costs nothing."""
    record = room.record
    record.regroups, record.regrouped_at = record.regroups + 1, room.now
    room.errands = []
    room.visible.wanted.clear()
    room.announce(Regrouped(record.regroups, room.now))


def mark_ready(room: Room) -> None:
    progress = room.progress
    progress.ready = room.delta.urgent = True
    room.announce(Ready(progress.scene, progress.step))
    room.mechanics.each_playing(Hooks.goal_met)
    if room.act.closing:
        owl.say(room, room.act.closing)
