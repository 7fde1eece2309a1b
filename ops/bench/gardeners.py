"""A scenario for `hellowin load`, whose bots garden flat out."""

import asyncio
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import count
from random import Random

import msgspec

from hellowin.domain.garden.actions import Harvest, Plant, PrivateAction, Water
from hellowin.domain.garden.catalogue import CATALOGUE, Seed
from hellowin.domain.garden.commands import SubmitBatch
from hellowin.domain.garden.rules import Garden, apply
from hellowin.load import Bot

TAP_MS = (300, 700)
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


async def play(bot: Bot) -> None:
    await asyncio.sleep(bot.random.uniform(0, CATALOGUE.batch_ms / 1000))  # or every batch would leave at one moment
    garden = msgspec.convert((await bot.call("garden.state"))["garden"], Garden)
    for sent, batch in batched(chores(garden, bot.now(), STYLES["quickest seed"], bot.random)):
        await asyncio.sleep((sent - bot.now()) / 1000)
        reply = await bot.call("garden.submit", revision=0, batch=batch.batch, commands=batch.commands)
        bot.check("the batch is taken", reply.ok)
