"""Where things stand on the 100 × 100 field, whose y runs down."""

from ...wire.base import Point

LAWN_LEFT, LAWN_RIGHT, LAWN_TOP, LAWN_BOTTOM = 3.0, 97.0, 44.0, 97.0
PATCH_X, PATCH_Y, PATCH_RADIUS_X, PATCH_RADIUS_Y = 50.0, 63.0, 31.0, 25.0
BUSHES: list[Point] = [(6, 39), (17, 36), (33, 35), (67, 35), (83, 36), (94, 39)]
