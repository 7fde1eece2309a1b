"""The browser's rules and the server's, run against the same seeded commands."""

import json
import subprocess
from pathlib import Path
from random import Random

from msgspec import to_builtins

from hellowin.domain.garden.actions import Buy, Harvest, Plant, Water
from hellowin.domain.garden.catalogue import CATALOGUE, ITEMS, SEEDS
from hellowin.domain.garden.rules import apply, new_garden
from hellowin.domain.wire.base import Refused

START = 1_800_000_000_000
EVERY_OUTCOME = {
    *(None, "bad time", "unknown plot", "unknown seed", "unknown item", "plot taken", "plot empty"),
    *("already watered", "not ripe", "already owned", "not enough candy"),
}


def any_chore(random, garden):
    """Often dated on the very millisecond at which a verdict changes."""
    plot = random.randrange(CATALOGUE.plots + 1)
    crop = garden.plots[plot] if plot < CATALOGUE.plots else None
    at = random.choice([garden.clock, crop.ready_at if crop else garden.clock + 500]) + random.choice([-1, 0, 0, 1])
    seed, item = random.choice([*SEEDS, "toString"]), random.choice([*ITEMS, "toString"])
    return random.choice([Plant(plot, seed, at), Water(plot, at), Harvest(plot, at), Buy(item, at)])


def play(seed):
    random, garden = Random(seed), new_garden(START)
    garden.candy = random.choice([0, 1, 10, 25, 500])
    game, steps = {"garden": to_builtins(garden), "chores": []}, []
    for _ in range(200):
        chore, refusal = any_chore(random, garden), None
        try:
            apply(garden, chore, received_at=chore.at)
        except Refused as refused:
            refusal = refused.error
        game["chores"].append(to_builtins(chore))
        steps.append([refusal, to_builtins(garden)])
    return game, steps


def test_the_phone_and_the_server_agree_after_every_command():
    games, expected = zip(*map(play, range(100)), strict=True)
    node = subprocess.run(
        ["node", Path(__file__).with_name("replay.js")],
        input=json.dumps({"catalogue": to_builtins(CATALOGUE), "games": games}),
        capture_output=True,
        text=True,
        check=True,
    )
    for seed, (theirs, ours) in enumerate(zip(json.loads(node.stdout), expected, strict=True)):
        assert theirs == ours, f"seed {seed}"
    assert {refusal for steps in expected for refusal, _ in steps} == EVERY_OUTCOME
