"""What follows from the room as it is: the limits, the goal, readiness and the transitions that are due."""

from ...wire.parts import Goal
from ...wire.snapshot import Limits, Targets
from ..hooks.hooks import Hooks
from ..hooks.keys import Keys
from ..room import Assessment, Room
from .scale import Scale

SCALES_KEPT = 8


def scale_at(room: Room, k: float) -> Scale:
    players, bonus = room.record.head_count, room.round.bonus
    key = (players, k, *bonus.items())
    if key not in room.scales:
        if len(room.scales) >= SCALES_KEPT:
            room.scales.clear()
        room.scales[key] = _scale_for(room, Scale(players, k))
    return room.scales[key]


def keys_of(room: Room, mechanic: str) -> Keys:
    return Keys(mechanic, room.catalog.reserved, room.record.names_taken)


def _scale_for(room: Room, scale: Scale) -> Scale:
    for mechanic, targets in room.mechanics.each(Hooks.targets, scale).items():
        keys = keys_of(room, mechanic)
        scale.sizes |= {
            keys[name]: max(1, size + room.round.bonus.get(keys[name], 0)) for name, size in targets.items()
        }
    shapes = room.catalog.shapes
    inner = {name: size for name, size in scale.sizes.items() if name not in shapes.added_to(Limits)}
    scale.limits = shapes.fill(
        Limits, scale.sizes, players=scale.players, k=scale.k, limits=shapes.fill(Targets, inner)
    )
    return scale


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
    goals = {name: goal for name, goal in mechanics.each_playing(Hooks.goal, scale).items() if goal}
    done = {name: goal.done >= goal.need for name, goal in goals.items()}
    done |= mechanics.each_playing(Hooks.is_done, scale)
    first, *others = goals.values() or [Goal("Watch", 0, 0, "watch")]
    first.also = first.also or next(iter(others), None)
    return Assessment(first, all(done.values()))
