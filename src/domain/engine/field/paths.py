"""Walks: where a character may stand, and the shortest way round the patch in the middle of the lawn."""

import math
from itertools import pairwise

from ...wire.base import Point
from ...wire.parts import Walk
from .layout import LAWN_BOTTOM, LAWN_LEFT, LAWN_RIGHT, LAWN_TOP, PATCH_RADIUS_X, PATCH_RADIUS_Y, PATCH_X, PATCH_Y

# Paths are planned where the patch is the unit circle, which keeps tangents tangent.
CLEARANCE = 1.03
ARC_STEP = 0.42  # radians: chords this short still clear the patch


def _to_unit(point: Point) -> complex:
    return complex((point[0] - PATCH_X) / PATCH_RADIUS_X, (point[1] - PATCH_Y) / PATCH_RADIUS_Y)


def _on_ring(angle: float) -> Point:
    return (
        round(PATCH_X + PATCH_RADIUS_X * CLEARANCE * math.cos(angle), 1),
        round(PATCH_Y + PATCH_RADIUS_Y * CLEARANCE * math.sin(angle), 1),
    )


def _angle(point: complex) -> float:
    return math.atan2(point.imag, point.real)


def on_floor(x: float, y: float) -> Point:
    """The nearest point of the lawn's rectangle, which is all that there is indoors."""
    return round(min(max(x, LAWN_LEFT), LAWN_RIGHT), 1), round(min(max(y, LAWN_TOP), LAWN_BOTTOM), 1)


def on_lawn(x: float, y: float) -> Point:
    """The same, with a point in the patch sent to its edge."""
    point = on_floor(x, y)
    unit = _to_unit(point)
    if abs(unit) >= CLEARANCE:
        return point
    edge = _on_ring(_angle(unit))
    if edge[1] >= LAWN_TOP:
        return edge
    # The patch's far side is off the lawn, so stop where the two edges meet.
    across = math.sqrt(CLEARANCE**2 - ((LAWN_TOP - PATCH_Y) / PATCH_RADIUS_Y) ** 2)
    return round(PATCH_X + math.copysign(across * PATCH_RADIUS_X, unit.real), 1), LAWN_TOP


def _crosses_patch(start: complex, end: complex) -> bool:
    line = end - start
    if not line:
        return False
    along = min(max(-(start / line).real, 0), 1)
    return abs(start + along * line) < 1


def around_patch(start: Point, end: Point) -> list[Point]:
    """Straight if that misses the patch; otherwise tangent, arc, tangent, on the shorter side."""
    source, target = _to_unit(start), _to_unit(end)
    if not _crosses_patch(source, target):
        return [start, end]
    leave, meet = (math.acos(min(1, CLEARANCE / max(abs(point), CLEARANCE))) for point in (source, target))

    def detour(turn: int) -> list[Point]:
        first = _angle(source) + turn * leave
        sweep = max(0, (turn * (_angle(target) - _angle(source))) % math.tau - leave - meet)
        steps = max(1, math.ceil(sweep / ARC_STEP))
        arc = (_on_ring(first + turn * sweep * step / steps) for step in range(steps + 1))
        return list(dict.fromkeys([start, *arc, end]))

    return min(detour(1), detour(-1), key=length)


def length(path: list[Point]) -> float:
    return sum(map(math.dist, path, path[1:]))


def standing(point: Point, since: int) -> Walk:
    return Walk([point], since, since)


def position(walk: Walk, now: int) -> Point:
    """Where a walk has got to."""
    if now >= walk.arrives_at:
        return walk.path[-1]
    if now <= walk.started_at:
        return walk.path[0]
    left = length(walk.path) * (now - walk.started_at) / (walk.arrives_at - walk.started_at)
    for (x0, y0), (x1, y1) in pairwise(walk.path):
        leg = math.hypot(x1 - x0, y1 - y0)
        if left < leg:
            return round(x0 + (x1 - x0) * left / leg, 1), round(y0 + (y1 - y0) * left / leg, 1)
        left -= leg
    return walk.path[-1]
