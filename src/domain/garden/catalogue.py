"""Every number of the garden. The browser gets this whole, so its rules hold no number of their own."""

from msgspec import field

from ..wire.base import Message


class Seed(Message):
    id: str
    cost: int
    grow_ms: int
    crop: int = field(name="yield")


class Item(Message):
    id: str
    cost: int


class Catalogue(Message):
    """`seeds` go from the cheapest up. A client sends a batch at `batchCommands` commands or `batchMs` of age."""

    seeds: list[Seed]
    items: list[Item]
    plots: int
    starting_candy: int
    water_percent: int
    firework_cost: int
    batch_commands: int
    batch_ms: int


CATALOGUE = Catalogue(
    seeds=[
        Seed("corn", cost=1, grow_ms=10_000, crop=3),
        Seed("toadstool", cost=4, grow_ms=30_000, crop=12),
        Seed("pumpkin", cost=10, grow_ms=60_000, crop=30),
        Seed("moonflower", cost=25, grow_ms=120_000, crop=75),
    ],
    items=[Item("lantern", cost=25), Item("cape", cost=60), Item("wings", cost=150), Item("crown", cost=400)],
    plots=6,
    starting_candy=10,
    water_percent=30,
    firework_cost=15,
    batch_commands=20,
    batch_ms=10_000,
)
SEEDS = {seed.id: seed for seed in CATALOGUE.seeds}
ITEMS = {item.id: item for item in CATALOGUE.items}
