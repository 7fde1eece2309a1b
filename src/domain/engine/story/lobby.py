"""The lobby: the first act, for as long as guests are still coming in. Its time is no part of the evening."""

from msgspec.structs import replace

from ...wire.commands import Begin
from ..room import Assessment, GoalRate, Room
from . import owl
from .schedule import opening_k

CROWD = 4  # fewer guests are taken to be early, and get through only half of the first goal
SETTLED_MS = 30_000  # with nobody new for so long, the autopilot takes it that the guests are in


def holds(room: Room) -> bool:
    """Whether the evening waits to be begun: it has a length, or its first act would go by with no guest's help."""
    return _is_open(room) and bool(room.record.host.pace or _runs_by_itself(room))


def guests_are_in(room: Room) -> bool:
    """As far as the autopilot can tell. It waits for no bots, and never begins for one guest."""
    quiet_ms = room.progress.elapsed_ms - room.progress.arrived_ms
    return len(room.present) > 1 and (quiet_ms >= SETTLED_MS or not room.people)


def begin(room: Room, _caller: str | None, command: Begin) -> None:
    if command.round == room.round.number and holds(room):
        room.progress.begun = True
        if room.act.opening_line in room.show.lines:
            owl.say(room, room.act.opening_line, interrupt=True)  # again, since only the first guest has heard it


def start_autopilot(room: Room) -> None:
    """A host who hands a room of guests to the autopilot means the evening to start now."""
    if _is_open(room):
        _restart_clock(room)
        room.progress.begun = len(room.present) > 1


def wait_for_guests(room: Room, *, arriving: bool) -> None:
    """Call it on each tick."""
    if arriving and _is_open(room):
        room.progress.arrived_ms = room.progress.elapsed_ms
    untouched = arriving or not room.goal.done or len(room.present) < 2
    if holds(room) or (untouched and _is_open(room) and not room.record.host.auto):
        _restart_clock(room)


def held_back(room: Room, assessed: Assessment) -> Assessment:
    """A goal that is `waiting` counts no steps, so that some of it is left for those who come later."""
    goal = assessed.goal
    if not holds(room):
        return assessed
    if _runs_by_itself(room) or (len(room.present) < CROWD and (goal.done + 1) * 2 > goal.need):
        return Assessment(replace(goal, waiting=True), assessed.ready and not goal.need)
    return assessed


def _is_open(room: Room) -> bool:
    progress = room.progress
    return progress.index == 0 and not (progress.begun or (progress.ready and room.goal.need))


def _runs_by_itself(room: Room) -> bool:
    listed = room.act.mechanics.keys()
    return not listed or bool(listed & room.mechanics.challenges)


def _restart_clock(room: Room) -> None:
    progress = room.progress
    progress.waited_ms, progress.helped_at_ms, room.rate = progress.elapsed_ms, 0, GoalRate()
    if room.record.host.pace:
        room.record.host.k = opening_k(room)
