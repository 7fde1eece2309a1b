"""What follows from the room as it is: the limits, the goal, readiness and the transitions that are due."""

from ..wire.base import fill
from ..wire.records import Limits, Targets
from ..wire.views import Goal
from .mechanic import Mechanic
from .ports import Assessment
from .room import Room
from .scale import Scale

SCALES_KEPT = 8


def scale_at(room: Room, k: float) -> Scale:
    players, bonus = room.record.head_count, room.round.bonus
    key = (players, k, *bonus.items())
    if key not in room.scales:
        if len(room.scales) >= SCALES_KEPT:
            room.scales.clear()
        scale = Scale(players, k)
        sizes = room.mechanics.fields(Mechanic.targets, scale)
        sizes |= {name: max(1, sizes[name] + more) for name, more in bonus.items() if name in sizes}
        scale.limits = fill(Limits, sizes, players=players, k=k, limits=fill(Targets, sizes))
        room.scales[key] = scale
    return room.scales[key]


def assess(room: Room, scale: Scale, *, binding: bool = False) -> Assessment:
    return room.judge.assess(room, scale, usual_assessment(room, scale), binding=binding)


def goal_at(room: Room, k: float) -> Goal:
    """What the goal would be at this multiplier."""
    return assess(room, scale_at(room, k)).goal


def usual_assessment(room: Room, scale: Scale) -> Assessment:
    """What the act's mechanics say. An act with no goal is only watched, and is ready at once."""
    if room.is_over:
        return Assessment(Goal("The night is over", 0, 0, "dawn"), ready=False)
    mechanics = room.mechanics
    goals = {name: goal for name, goal in mechanics.each_playing(Mechanic.goal, scale).items() if goal}
    done = {name: goal.done >= goal.need for name, goal in goals.items()}
    done |= mechanics.each_playing(Mechanic.is_done, scale)
    first, *others = goals.values() or [Goal("Watch", 0, 0, "watch")]
    first.also = first.also or next(iter(others), None)
    return Assessment(first, all(done.values()))
