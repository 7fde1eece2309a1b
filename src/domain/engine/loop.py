"""The three things that happen to a room: a command is applied, the clock ticks, and what follows is settled."""

from collections.abc import Callable

from ..wire.base import Command, Message, Refused
from ..wire.commands import GetMe
from . import acts, errands, goals, owl, own_show, presence, visible
from .faults import contained, note_fault
from .host import pace
from .host.next_action import suggest
from .mechanic import Mechanic
from .room import Room

TICK_MS = 200
LONGEST_TICK_MS = 1000  # of a longer gap the rest was a stall, which no timeout counts
LONGEST_HOLD_MS = 60_000  # a mechanic may keep the owl talking for ever


def resume(room: Room, now: int) -> None:
    """Start a room that has just been built from its records."""
    room.now = max(now, room.now)
    own_show.play(room, room.record.show)
    room.mechanics.each(Mechanic.opened)
    acts.resume(room)
    with contained(room, "The goal"):
        settle(room)


def apply(room: Room, player: str | None, command: Command) -> Message | None:
    """Carry out a command at `room.now`, or raise `Refused` having changed nothing."""
    bound = room.mechanics.handlers[type(command)]
    answer, method = bound.answer, bound.method
    for_anyone = method.caller == "anyone"
    if for_anyone and player in room.banned and type(command) is not GetMe:
        raise Refused("banned")
    if not (method.anytime or (bound.owner and bound.owner.in_play)):
        raise Refused("not now")
    if for_anyone or method.aside:
        return answer(player, command)
    settle(room)  # so that it meets the consequences of the calls before it
    reply = answer(player, command)
    room.delta.urgent |= method.caller == "moderator"
    settle(room)
    return reply


def tick(room: Room) -> None:
    """Let time pass, up to `room.now`. Call it every `TICK_MS`."""
    passed_ms = 0 if room.ticked_at is None else min(room.now - room.ticked_at, LONGEST_TICK_MS)
    room.ticked_at = room.now
    room.awake_ms += passed_ms
    if _is_running(room):
        room.progress.elapsed_ms += passed_ms
    for name, step in _TICK.items():
        try:
            step(room)
        except Exception as error:
            note_fault(room, name, error)


def settle(room: Room) -> None:
    """Work out the limits, the goal, readiness and the transitions that are due."""
    room.scale = goals.scale_at(room, room.record.host.k)
    room.due = []
    if not room.is_paused:
        room.mechanics.each_playing(Mechanic.settle)
    room.goal, ready = goals.assess(room, room.scale, binding=True)
    if room.is_paused:
        room.due = []
    elif ready and not (room.progress.ready or room.is_over):
        acts.mark_ready(room)
    if room.progress.leaving and not room.is_over:
        room.due.append(acts.way_on(room))


def _is_running(room: Room) -> bool:
    return bool(room.present) and not room.is_paused


def _count_heads(room: Room) -> None:
    before = room.record.head_count
    presence.tick(room)
    pace.wait_for_guests(room, arriving=room.record.head_count > before)


def _finish_errands(room: Room) -> None:
    for player, character, errand in errands.arrivals(room):
        room.mechanics.one(errand.mechanic, Mechanic.arrive, player, character, errand)


def _autopilot(room: Room) -> None:
    if not (room.record.host.auto and _is_running(room)):
        return
    key, command, not_before = suggest(room)
    if not command or key == "restart":
        return
    if room.now < not_before and room.progress.held_ms < LONGEST_HOLD_MS:
        room.progress.held_ms += TICK_MS
    else:
        room.progress.held_ms = 0
        apply(room, None, command)
        room.progress.helps[key] = room.progress.helps.get(key, 0) + 1
        if key == "ease":
            owl.say(room, "eased")


_TICK: dict[str, Callable[[Room], object]] = {
    "Presence": _count_heads,
    "Errands": _finish_errands,
    "The mechanics": lambda room: room.mechanics.each_playing(Mechanic.tick),
    "The visible characters": visible.rotate,
    "The goal": settle,
    "Pacing": lambda room: pace.tick(room) if _is_running(room) else None,
    "The autopilot": _autopilot,
}
