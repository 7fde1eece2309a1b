"""A knock-out. Everyone walks once in each round, and the best of each heat go on until they fit in one final."""

import math

MOST_IN_HEAT = 6


def heats_of(field: list[int]) -> list[list[int]]:
    """As even in size as they can be. A single one is the final."""
    count = math.ceil(len(field) / MOST_IN_HEAT)
    return [field[len(field) * heat // count : len(field) * (heat + 1) // count] for heat in range(count)]


def places_in(heats: int) -> int:
    """How many go on from each of so many heats: two if the final has space for them."""
    return 2 if heats * 2 <= MOST_IN_HEAT else 1


def heats_before_final(entrants: int) -> int:
    heats = math.ceil(entrants / MOST_IN_HEAT)
    return 0 if heats <= 1 else heats + heats_before_final(heats * places_in(heats))
