"""Where things stand on the 100 × 100 field, whose y runs down."""

import math
from typing import Literal, NamedTuple

from .wire.base import Point
from .wire.views import ElementType

LAWN_LEFT, LAWN_RIGHT, LAWN_TOP, LAWN_BOTTOM = 3.0, 97.0, 44.0, 97.0
PATCH_X, PATCH_Y, PATCH_RADIUS_X, PATCH_RADIUS_Y = 50.0, 63.0, 31.0, 25.0
COUNTER_LEFT, COUNTER_RIGHT, COUNTER_Y = 26.0, 74.0, 46.0
BUSHES: list[Point] = [(6, 39), (17, 36), (33, 35), (67, 35), (83, 36), (94, 39)]

Size = Literal["small", "medium", "large"]


class Spot(NamedTuple):
    type: ElementType
    x: float
    y: float
    size: Size


def _ring(count: int, reach: float, turn: float, sizes: tuple[Size, ...]) -> list[Spot]:
    angles = (math.tau * (n + turn) / count for n in range(count))
    return [
        Spot(
            "pumpkin",
            round(PATCH_X + PATCH_RADIUS_X * reach * math.sin(angle), 1),
            round(PATCH_Y - PATCH_RADIUS_Y * reach * math.cos(angle), 1),
            sizes[n % len(sizes)],
        )
        for n, angle in enumerate(angles)
    ]


_PUMPKINS = _ring(12, 0.86, 0, ("medium", "small", "large")) + _ring(6, 0.5, 0.5, ("small", "large", "medium"))
SPOTS: dict[str, Spot] = {
    **{f"pumpkin-{n}": spot for n, spot in enumerate(_PUMPKINS, 1)},
    "bonfire": Spot("bonfire", PATCH_X, PATCH_Y, "large"),
    "circle": Spot("circle", PATCH_X, PATCH_Y, "large"),
}
PUMPKINS = tuple(name for name, spot in SPOTS.items() if spot.type == "pumpkin")
