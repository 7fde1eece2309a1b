from copy import deepcopy

import pytest

from hellowin.domain.garden.actions import Buy, Harvest, LightFirework, Plant, Water, Wear
from hellowin.domain.garden.catalogue import CATALOGUE
from hellowin.domain.garden.rules import CLOCK_SLACK_MS, apply, new_garden
from hellowin.domain.wire.base import Refused

START = 1_000_000
LATER = START + 600_000


def garden_after(*actions, candy=10):
    garden = new_garden(START)
    garden.candy = candy
    for action in actions:
        apply(garden, action, LATER)
    return garden


@pytest.mark.parametrize("seed", CATALOGUE.seeds, ids=lambda seed: seed.id)
def test_every_seed_yields_more_than_it_costs(seed):
    garden = garden_after(Plant(0, seed.id, START), Harvest(0, START + seed.grow_ms), candy=seed.cost)
    assert garden.candy == seed.crop > seed.cost
    assert garden.plots[0] is None


def test_a_watered_crop_ripens_sooner():
    assert garden_after(Plant(0, "corn", START), Water(0, START), Harvest(0, START + 7000)).candy == 12


def test_a_bought_item_can_be_worn_and_taken_off():
    assert garden_after(Buy("cape", START), Wear("cape"), candy=60).wearing == "cape"
    assert garden_after(Buy("cape", START), Wear("cape"), Wear(None), candy=60).wearing is None


def test_a_gardener_with_nothing_left_gets_one_free_seed():
    garden = garden_after(Plant(0, "corn", START), candy=0)
    assert garden.candy == 0
    with pytest.raises(Refused, match="not enough candy"):
        apply(garden, Plant(1, "corn", START), LATER)


def test_a_clock_that_is_a_little_fast_is_forgiven():
    assert garden_after(Plant(0, "corn", LATER + CLOCK_SLACK_MS)).plots[0]


def test_the_forgiven_error_cannot_ripen_anything_at_once():
    garden = new_garden(START)
    apply(garden, Plant(0, "corn", garden.clock), START)
    apply(garden, Water(0, garden.clock), START)
    with pytest.raises(Refused, match="not ripe"):
        apply(garden, Harvest(0, START + CLOCK_SLACK_MS), START)


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (Plant(0, "corn", START), "plot taken"),
        (Plant(6, "corn", START), "unknown plot"),
        (Plant(1, "rice", START), "unknown seed"),
        (Plant(1, "moonflower", START), "not enough candy"),
        (Plant(1, "corn", START - 1), "bad time"),
        (Harvest(0, LATER + CLOCK_SLACK_MS + 1), "bad time"),
        (Harvest(0, START + 6999), "not ripe"),
        (Harvest(1, START), "plot empty"),
        (Water(0, START), "already watered"),
        (Water(1, START), "plot empty"),
        (Buy("lantern", START), "already owned"),
        (Buy("crown", START), "not enough candy"),
        (Buy("moon", START), "unknown item"),
        (Wear("crown"), "not owned"),
        (LightFirework(), "not enough candy"),
    ],
)
def test_a_refused_action_changes_nothing(action, error):
    garden = garden_after(Buy("lantern", START), Plant(0, "corn", START), Water(0, START), candy=30)
    before = deepcopy(garden)
    with pytest.raises(Refused, match=error):
        apply(garden, action, LATER)
    assert garden == before
