import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellowin.domain.engine.field.characters import home_of
from hellowin.domain.engine.field.paths import around_patch, length, on_lawn, position, standing
from hellowin.domain.wire.parts import Walk
from tests.unit.domain.party import seeded

coordinates = st.one_of(st.floats(0, 100), st.floats(-1e6, 1e6))
spots = st.builds(on_lawn, coordinates, coordinates)


def clears_the_patch(point, slack=0):
    return math.hypot((point[0] - 50) / 31, (point[1] - 63) / 25) >= 1 - slack


def points_along(path):
    return [
        (x0 + (x1 - x0) * n / 50, y0 + (y1 - y0) * n / 50) for (x0, y0), (x1, y1) in pairwise(path) for n in range(51)
    ]


@seeded
@given(spots)
def test_any_target_is_clamped_to_the_lawn_outside_the_patch(spot):
    assert 3 <= spot[0] <= 97
    assert 44 <= spot[1] <= 97
    assert clears_the_patch(spot)


@seeded
@given(spots, spots)
def test_a_path_joins_its_ends_and_never_crosses_the_patch(start, end):
    path = around_patch(start, end)
    assert (path[0], path[-1]) == (start, end)
    assert all(map(clears_the_patch, points_along(path)))
    assert len(path) <= 12


@seeded
@given(spots, spots)
def test_a_detour_is_no_longer_than_half_way_round_and_the_same_both_ways(start, end):
    there, back = length(around_patch(start, end)), length(around_patch(end, start))
    assert there <= math.dist(start, end) * 1.8 + 0.3
    assert there == pytest.approx(back, abs=0.5)


@seeded
@given(spots, spots, spots, st.integers(0, 1000))
def test_turning_round_in_mid_walk_also_keeps_off_the_patch(start, end, second_thought, moment):
    here = position(Walk(around_patch(start, end), 0, 1000), moment)
    path = around_patch(here, second_thought)
    assert (path[0], path[-1]) == (here, second_thought)
    assert all(clears_the_patch(point, slack=0.005) for point in points_along(path))


@seeded
@given(st.text("0123456789abcdef", min_size=1))
def test_everyones_home_is_on_the_lawn(player):
    assert on_lawn(*home_of(player)) == home_of(player)


def test_a_clear_line_is_walked_straight():
    assert around_patch((5, 95), (95, 95)) == [(5, 95), (95, 95)]


def test_a_detour_takes_the_shorter_side():
    assert min(y for _x, y in around_patch((5, 70), (95, 70))) == 70
    assert max(y for _x, y in around_patch((5, 55), (95, 55))) == 55


@pytest.mark.parametrize(
    ("now", "point"), [(0, (0, 0)), (150, (5, 0)), (300, (10, 10)), (400, (10, 20)), (999, (10, 20))]
)
def test_a_walk_is_covered_at_even_speed(now, point):
    assert position(Walk([(0, 0), (10, 0), (10, 20)], 100, 400), now) == point


def test_someone_standing_is_there_even_if_the_clock_is_behind():
    assert position(standing((5, 50), since=1000), 999) == (5, 50)
