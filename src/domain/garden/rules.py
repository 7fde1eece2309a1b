"""The rules of a garden. `public/js/garden/rules.js` is their twin, and a test holds the two together."""

from ..wire.base import Message, Refused
from .actions import Buy, Harvest, LightFirework, Plant, PrivateAction, VisibleAction, Water, Wear
from .catalogue import CATALOGUE, ITEMS, SEEDS, Seed

CLOCK_SLACK_MS = 2000
"""How far a phone's estimate of server time may be off."""


class Crop(Message):
    seed: str
    planted_at: int
    ready_at: int
    watered: bool


class Garden(Message):
    """`batch` is the last number stored, and `revision` counts failed batches. No chore may be dated before `clock`.

    `wipes` is how many the room had seen when this garden was made, which tells it from an earlier party's.
    """

    revision: int
    batch: int
    clock: int
    candy: int
    plots: list[Crop | None]
    owned: list[str]
    wearing: str | None
    wipes: int = 0


def new_garden(now_ms: int, wipes: int = 0) -> Garden:
    return Garden(
        revision=0,
        batch=0,
        clock=now_ms - CLOCK_SLACK_MS,
        candy=CATALOGUE.starting_candy,
        plots=[None] * CATALOGUE.plots,
        owned=[],
        wearing=None,
        wipes=wipes,
    )


def apply(garden: Garden, action: PrivateAction | VisibleAction, received_at: int) -> None:
    """Change the garden, or raise `Refused` and leave it as it was."""
    if isinstance(action, Wear):
        _require(action.item is None or action.item in garden.owned, "not owned")
        garden.wearing = action.item
    elif isinstance(action, LightFirework):
        _pay(garden, CATALOGUE.firework_cost)
    else:
        _require(garden.clock <= action.at <= received_at + CLOCK_SLACK_MS, "bad time")
        _do_chore(garden, action)
        garden.clock = action.at


def _do_chore(garden: Garden, chore: PrivateAction) -> None:
    match chore:
        case Plant():
            _require(_crop_in(garden, chore.plot) is None, "plot taken")
            _require(chore.seed in SEEDS, "unknown seed")
            seed = SEEDS[chore.seed]
            _pay(garden, _price(garden, seed))
            garden.plots[chore.plot] = Crop(seed.id, chore.at, chore.at + seed.grow_ms, watered=False)
        case Water():
            crop = _growing_in(garden, chore.plot)
            _require(not crop.watered, "already watered")
            crop.watered = True
            crop.ready_at -= SEEDS[crop.seed].grow_ms * CATALOGUE.water_percent // 100
        case Harvest():
            crop = _growing_in(garden, chore.plot)
            _require(chore.at >= crop.ready_at, "not ripe")
            garden.candy += SEEDS[crop.seed].crop
            garden.plots[chore.plot] = None
        case Buy():
            _require(chore.item in ITEMS, "unknown item")
            _require(chore.item not in garden.owned, "already owned")
            _pay(garden, ITEMS[chore.item].cost)
            garden.owned.append(chore.item)


def _price(garden: Garden, seed: Seed) -> int:
    """The cheapest seed is free to someone with no candy and no crop, who would otherwise be stuck for good."""
    stuck = garden.candy < seed.cost and not any(garden.plots)
    return 0 if stuck and seed is CATALOGUE.seeds[0] else seed.cost


def _crop_in(garden: Garden, plot: int) -> Crop | None:
    _require(plot < len(garden.plots), "unknown plot")
    return garden.plots[plot]


def _growing_in(garden: Garden, plot: int) -> Crop:
    crop = _crop_in(garden, plot)
    if crop is None:
        raise Refused("plot empty")
    return crop


def _pay(garden: Garden, cost: int) -> None:
    _require(garden.candy >= cost, "not enough candy")
    garden.candy -= cost


def _require(condition: bool, error: str) -> None:
    if not condition:
        raise Refused(error)
