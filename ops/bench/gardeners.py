"""Players who garden flat out on a running server, having joined over the first ten seconds."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import count, takewhile
from random import Random

import click
import msgspec
import uvloop

from hellowin.client import Client
from hellowin.domain.garden.account import RETRY_MS
from hellowin.domain.garden.actions import Harvest, Plant, PrivateAction, Water
from hellowin.domain.garden.catalogue import CATALOGUE, Seed
from hellowin.domain.garden.commands import SubmitBatch
from hellowin.domain.garden.rules import Garden, apply

TAP_MS = (300, 700)
LONGEST_WAIT = "ms at most from a last batch to its settled garden"
STYLES = {"quickest seed": CATALOGUE.seeds[:1], "any seed": CATALOGUE.seeds}


def chores(garden: Garden, now: int, seeds: Sequence[Seed], random: Random) -> Iterator[PrivateAction]:
    """An attentive player, who taps about twice a second whenever a plot needs something. Never ends."""
    garden = deepcopy(garden)
    while True:
        now += random.randint(*TAP_MS)
        affordable = [seed for seed in seeds if seed.cost <= garden.candy]
        for plot, crop in enumerate(garden.plots):
            if crop and now >= crop.ready_at:
                chore: PrivateAction = Harvest(plot, now)
            elif crop and not crop.watered:
                chore = Water(plot, now)
            elif not crop and affordable:
                chore = Plant(plot, random.choice(affordable).id, now)
            else:
                continue
            apply(garden, chore, now)
            yield chore
            break


def batched(play: Iterator[PrivateAction]) -> Iterator[tuple[int, SubmitBatch]]:
    """Each batch and when it leaves, by the phone's rule: when it is full or old."""
    numbers, batch = count(1), []
    for chore in play:
        if batch and chore.at >= batch[0].at + CATALOGUE.batch_ms:
            yield batch[0].at + CATALOGUE.batch_ms, SubmitBatch(0, next(numbers), batch)
            batch = []
        batch.append(chore)
        if len(batch) == CATALOGUE.batch_commands:
            yield chore.at, SubmitBatch(0, next(numbers), batch)
            batch = []
    if batch:
        yield batch[0].at + CATALOGUE.batch_ms, SubmitBatch(0, next(numbers), batch)


async def tend(phone: Client, seconds: int, random: Random, tally: Counter[str]) -> None:
    garden = msgspec.convert((await phone.call("garden.state"))["garden"], Garden)
    start = phone.now()
    endless = chores(garden, start, STYLES["quickest seed"], random)
    for sent, batch in takewhile(lambda timed: timed[0] < start + seconds * 1000, batched(endless)):
        await asyncio.sleep((sent - phone.now()) / 1000)
        reply = await phone.call("garden.submit", revision=0, batch=batch.batch, commands=batch.commands)
        tally.update({"batches": 1, "commands": len(batch.commands)} if reply.ok else [reply.error])
    asked = time.monotonic()
    while (reply := await phone.call("garden.state")).error == "wait" and time.monotonic() < asked + 20:
        await asyncio.sleep(RETRY_MS / 1000)
    tally[LONGEST_WAIT] = max(tally[LONGEST_WAIT], round((time.monotonic() - asked) * 1000))
    tally.update({"failed batches": reply["garden"]["revision"]} if reply.ok else [reply.error])


async def play(url: str, gardeners: int, seconds: int) -> Counter[str]:
    tally = Counter[str]()

    async def visit(number: int, leader: Client) -> None:
        random = Random(number)
        await asyncio.sleep(random.uniform(0, CATALOGUE.batch_ms / 1000))
        async with Client(url, follow=leader) as phone:
            await phone.call("register", name=f"Gardener {number}")
            await asyncio.gather(tend(phone, seconds, random, tally), asyncio.sleep(seconds))
        tally["gardeners"] += 1

    async with Client(url) as leader:
        await asyncio.gather(*(visit(number, leader) for number in range(gardeners)))
    return tally


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("url")
@click.option("--gardeners", type=click.IntRange(1, 10_000), default=1000)
@click.option("--seconds", type=click.IntRange(1, 600), default=60)
def main(url: str, gardeners: int, seconds: int) -> None:
    tally = uvloop.run(play(url, gardeners, seconds))
    click.echo(", ".join(f"{total} {name}" for name, total in tally.items()))


if __name__ == "__main__":
    main()
