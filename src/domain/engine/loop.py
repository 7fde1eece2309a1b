"""What happens to a room: time passes, a command is applied, the clock ticks, and what follows is settled."""

from collections.abc import Callable, Mapping, Sequence

from ..wire.base import Command, Message, Refused, Transition
from ..wire.commands import GetMe
from .challenges import runner, weaving
from .faults import contained, note_fault
from .field import errands, visible
from .hooks.hooks import Hooks
from .hooks.mechanic_set import BoundMethod
from .host import once
from .host.next_action import suggest
from .players import presence
from .room import Room
from .story import acts, goals, lobby, owl, own_show, pace

TICK_MS = 200
LONGEST_STEP_MS = 1000  # of a longer gap the rest was a stall, which no timeout counts
AWAY_MS = 2000  # after so long a gap the server was down or frozen
LOOK_AGAIN_MS = 1000
LONGEST_HOLD_MS = 60_000  # a mechanic may keep the owl talking for ever


def resume(room: Room, now: int) -> None:
    """Start a room that has just been built from its records."""
    left_at, room.now = room.now, max(now, room.now)
    own_show.play(room, room.record.show)
    room.mechanics.each(Hooks.opened)
    acts.resume(room)
    runner.resume(room)
    _wait_for_server(room, room.now - left_at)
    with contained(room, "The goal"):
        settle(room)


def pass_time(room: Room, now: int) -> None:
    """Move the room's clock on, before any call or tick that happens then."""
    passed_ms = max(0, now - room.now)
    room.now += passed_ms
    room.awake_ms += min(passed_ms, LONGEST_STEP_MS)
    _wait_for_server(room, passed_ms)


def apply(room: Room, player: str | None, command: Command) -> Message | None:
    """Carry out a command at `room.now`, or raise `Refused` having changed nothing."""
    bound = room.mechanics.handlers[type(command)]
    if bound.method.caller != "anyone":
        return _apply_order(room, bound, player, command)
    _let_in(room, bound, () if type(command) is GetMe else (player,))
    return bound.answer(player, command)


def apply_together(room: Room, players: Sequence[str | None], commands: Sequence[Command]) -> Mapping[int, Message]:
    """The same for commands of one kind that is answered `together`. Returns the replies by their places."""
    bound = room.mechanics.handlers[type(commands[0])]
    _let_in(room, bound, players)
    assert bound.answer_all
    return bound.answer_all(players, commands)


def tick(room: Room) -> None:
    """Do what the time since the last tick has brought. Call it every `TICK_MS`, or at least every second."""
    passed_ms = room.tick_ms = min(room.awake_ms - room.ticked_ms, LONGEST_STEP_MS)
    if room.awake_ms // LOOK_AGAIN_MS != room.ticked_ms // LOOK_AGAIN_MS:
        room.mechanics.look_again()
    room.ticked_ms, room.delta.ticked = room.awake_ms, True
    if room.round.run:
        weaving.note_held(room, room.round.run, passed_ms)
    elif _is_running(room):
        room.progress.elapsed_ms += passed_ms
    for name, step in _TICK.items():
        try:
            step(room)
        except Exception as error:
            note_fault(room, name, error)


def is_lively(room: Room) -> bool:
    """Whether players wait for its ticks: a challenge is on, someone is on an errand, or bots play."""
    return bool(room.round.run or room.errands or room.record.host.bots)


def settle(room: Room) -> None:
    """Work out the limits, the goal, readiness and the transitions that are due."""
    scale = goals.scale_at(room, room.record.host.k)
    if scale is not room.scale:
        room.scale = scale
        room.mechanics.look_again()
    room.due = []
    if not room.is_paused:
        room.mechanics.each_playing(Hooks.settle)
    room.goal, ready = lobby.held_back(room, goals.assess(room, room.scale, binding=True))
    if room.is_paused:
        room.due = []
    elif ready and not (room.progress.ready or room.is_over):
        acts.mark_ready(room)
    if room.progress.leaving and not room.is_over:
        room.due.append(acts.way_on(room))


def _let_in(room: Room, bound: BoundMethod, players: Sequence[str | None]) -> None:
    if room.banned and not room.banned.isdisjoint(players):
        raise Refused("banned")
    if not bound.is_open:
        raise Refused("not now")
    room.mechanics.touched.add(bound.method.mechanic)
    if bound.has_profile:
        room.told_alone.first |= dict.fromkeys(filter(None, players))


def _apply_order(room: Room, bound: BoundMethod, player: str | None, command: Command) -> Message | None:
    """A call of the moderator's or of the server's own."""
    method = bound.method
    key: str | None = getattr(command, "key", None) if method.once else None
    if once.is_repeat(room, key):
        return None
    if not bound.is_open:
        raise Refused("not now")
    if not method.aside:
        settle(room)  # so that it meets the consequences of the calls before it
    if isinstance(command, Transition):
        if command not in room.due:
            return None
        room.delta.transitions.append(command)
    reply = bound.answer(player, command)
    once.note(room, key)
    room.mechanics.touched.add(method.mechanic)
    if not method.aside:
        if method.caller == "moderator":
            room.delta.urgent = True
            room.mechanics.touch_all()
        settle(room)
    return reply


def _wait_for_server(room: Room, gap_ms: int) -> None:
    """Time in which the server was away counts neither against a challenge nor against double points."""
    if gap_ms >= AWAY_MS:
        runner.postpone(room, gap_ms)
        if room.now - gap_ms < room.round.doubled_until:
            room.round.doubled_until += gap_ms


def _is_running(room: Room) -> bool:
    return bool(room.present) and not room.is_paused


def _count_heads(room: Room) -> None:
    before = room.record.head_count
    presence.tick(room)
    lobby.wait_for_guests(room, arriving=room.record.head_count > before)


def _finish_errands(room: Room) -> None:
    for player, errand in errands.arrivals(room):
        if errand.mechanic in room.mechanics:
            room.mechanics.run(errand.mechanic, errand.method, player, errand.target)


def _autopilot(room: Room) -> None:
    if not (room.record.host.auto and _is_running(room)):
        return
    key, command, not_before = suggest(room)
    if not command or key == "restart" or (key == "begin" and not lobby.guests_are_in(room)):
        return
    if room.now < not_before and room.progress.held_ms < LONGEST_HOLD_MS:
        room.progress.held_ms += room.tick_ms
    else:
        room.progress.held_ms = 0
        apply(room, None, command)
        room.progress.helps[key] = room.progress.helps.get(key, 0) + 1
        if key == "ease":
            owl.say(room, "eased")


_TICK: dict[str, Callable[[Room], object]] = {
    "Presence": _count_heads,
    "Errands": _finish_errands,
    "The challenge": runner.tick,
    "The mechanics": lambda room: room.mechanics.each_playing(Hooks.tick),
    "The visible characters": visible.rotate,
    "The goal": settle,
    "Pacing": lambda room: pace.tick(room) if _is_running(room) else None,
    "The autopilot": _autopilot,
}
