"""The room's three motions: a command is applied, the clock ticks, and the policy settles what follows."""

import operator
from collections.abc import Callable, Iterable
from random import Random

from .faults import contained
from .host import pace
from .host.lead import next_lead
from .mechanics import beer, dice, errands, flyers, owl, presence, rapier, stage, story
from .methods import METHODS
from .phase import Phase
from .policy.interface import RitualPolicy
from .records import Core, Player, Score
from .room import Guard, Room
from .tuning import Tuning
from .verdict import consult, limits_of
from .wire.base import Command, Message, Refused
from .wire.commands import GetMe
from .wire.internal import Advance

TICK_MS = 200
LONGEST_TICK_MS = 1000  # of a longer gap the rest was a freeze, which no timeout counts

_ON_ARRIVAL = {
    "counter": beer.reach_beer,
    "pumpkin": beer.reach_beer,
    "clink": beer.reach_partner,
    "recover": rapier.recover,
}


def open_room(
    tuning: Tuning,
    policy: RitualPolicy,
    random: Random,
    now: int,
    core: Core | None = None,
    players: Iterable[Player] = (),
    scores: Iterable[Score] = (),
    guard: Guard = operator.call,
) -> Room:
    """A new room, or a stored one under today's settings and policy."""
    room = Room(tuning, policy, random, core or Core(), players, scores, guard)
    room.now = max(now, room.now)
    part = room.part
    # The list of scenes may have changed since the room was stored.
    if part.step is not None:
        part.scene = tuning.final_scene
    elif part.scene >= tuning.final_scene:
        story.begin_part(room, tuning.final_scene, 0)
    if (part.mugs or part.pouring) and room.phase is not Phase.BAR:
        part.mugs, part.pouring = 0, None
        story.regroup(room)
    with contained(room, "The goal"):
        settle(room)
    return room


def apply(room: Room, player: str | None, command: Command) -> Message | None:
    """Carry out a command at `room.now`, or raise `Refused` having changed nothing."""
    rule, caller, _rate, phases, aside = METHODS[type(command)]
    if aside:
        return rule(room, player, command)
    if caller != "anyone":
        settle(room)  # so that it meets the consequences of the calls before it
        reply = rule(room, player, command)
        room.news.urgent |= caller == "moderator"
        settle(room)
        return reply
    if player in room.banned and type(command) is not GetMe:
        raise Refused("banned")
    if phases and room.phase not in phases:
        raise Refused("not now")
    return rule(room, player, command)


def tick(room: Room) -> None:
    """Let time pass, up to `room.now`. Call it every `TICK_MS`."""
    passed_ms = 0 if room.ticked_at is None else min(room.now - room.ticked_at, LONGEST_TICK_MS)
    room.ticked_at = room.now
    room.awake_ms += passed_ms
    if _is_in_play(room):
        room.part.elapsed_ms += passed_ms
    for name, step in _TICK.items():
        with contained(room, name):
            step(room)


def settle(room: Room) -> None:
    """Ask the policy what follows from the room as it is: rulings, the goal, readiness and the moves that are due."""
    round_, part = room.round, room.part
    room.limits = limits_of(room, room.core.host.k)
    dice.check_win(room)
    verdict = consult(room, room.core.host.k)
    room.goal = verdict.goal

    room.due = []
    for name, threshold, stage_max, is_open, is_due in verdict.elements:
        element = round_.elements[name]
        if name == "bonfire" and is_open and not element.open:
            story.open_bonfire(room)
        element.threshold, element.stage_max, element.open = threshold, stage_max, is_open
        if is_due and element.stage < stage_max and not round_.paused:
            room.due.append(Advance(round_.number, name, element.stage + 1))
    if verdict.ready and not part.ready and not round_.paused:
        story.mark_ready(room)
    if part.leaving:
        room.due.append(story.way_on(room))


def _is_in_play(room: Room) -> bool:
    return bool(room.present) and not room.round.paused


def _count_heads(room: Room) -> None:
    before = room.core.head_count
    presence.tick(room)
    pace.wait_for_guests(room, arriving=room.core.head_count > before)


def _finish_errands(room: Room) -> None:
    for player, character, errand in errands.arrivals(room):
        _ON_ARRIVAL[errand.kind](room, player, character, errand)


def _autopilot(room: Room) -> None:
    if not (room.core.host.auto and _is_in_play(room)):
        return
    lead = next_lead(room)
    if lead.command and lead.key != "restart" and room.now >= lead.not_before:
        apply(room, None, lead.command)
        if lead.key == "ease":
            owl.say(room, "eased")


_TICK: dict[str, Callable[[Room], None]] = {
    "Presence": _count_heads,
    "Errands": _finish_errands,
    "The bar": lambda room: beer.pour(room) if room.phase is Phase.BAR else None,
    "Flyers": lambda room: flyers.tick(room),
    "The stage": stage.rotate,
    "The goal": settle,
    "Pacing": lambda room: pace.tick(room) if _is_in_play(room) else None,
    "The autopilot": _autopilot,
}
