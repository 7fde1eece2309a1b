"""Where the pumpkins, the bonfire and the circle stand."""

import math
from typing import NamedTuple

from hellowin.mechanic import PATCH_RADIUS_X, PATCH_RADIUS_Y, PATCH_X, PATCH_Y

from .wire import ElementType, Size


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
