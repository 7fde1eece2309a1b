"""The routes that flyers and zombies take."""

import math
from random import Random

from hellowin.mechanic import BUSHES, PATCH_X, PATCH_Y, Point, on_floor, on_lawn

from .wire import Depth, FlyerKind, FlyerLaunched

DEPTHS: dict[Depth, tuple[int, int]] = {"far": (16_000, 3), "middle": (6500, 2), "near": (4000, 1)}  # ms, points
WITCH_POINTS = 10
ZOMBIE_MS, ZOMBIE_POINTS = 9000, 2
_FROM_BUSHES = ("duck", "chicken", "crow", "bird")


def plan_flight(random: Random, flyer: str, kind: FlyerKind, now: int) -> FlyerLaunched:
    if kind == "zombie":
        return FlyerLaunched(flyer, kind, "middle", ZOMBIE_POINTS, _shamble(random), now, now + ZOMBIE_MS)
    depth: Depth = "middle" if kind == "witch" else random.choice(list(DEPTHS))
    flight_ms, points = DEPTHS[depth]
    score = WITCH_POINTS if kind == "witch" else points
    return FlyerLaunched(flyer, kind, depth, score, _route(random, kind), now, now + flight_ms)


def _route(random: Random, kind: FlyerKind) -> list[Point]:
    """Out of a bush or in from one side, and away across the sky. Whole numbers keep the event short."""
    x, y = random.choice(BUSHES) if kind in _FROM_BUSHES else (random.choice((-6, 106)), random.randint(8, 30))
    end = 106 if x < PATCH_X else -6
    return [(x, y), *((round(x + (end - x) * leg / 3), random.randint(5, 30)) for leg in (1, 2, 3))]


def _shamble(random: Random) -> list[Point]:
    """From the patch's near side outward."""
    angle = random.uniform(-0.15, 1.15) * math.pi
    across, down = math.cos(angle), math.sin(angle)
    ends = on_lawn(PATCH_X + across * 12, PATCH_Y + down * 10), on_floor(PATCH_X + across * 70, PATCH_Y + down * 50)
    return [(round(x), round(y)) for x, y in ends]
