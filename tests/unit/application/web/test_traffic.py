"""A phone's 8 KB/s and its price, at the hardest: everything comes at once, after a lull has refilled every ration."""

import asyncio
from itertools import pairwise
from random import Random

import pytest

from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time, secret_of

LONGEST_NAME = "万圣节南瓜灯鬼魂女巫蝙蝠僵尸骷髅月亮黑猫糖果派对"


async def gather(venue, count):
    phones = [await venue.connect(playerSecret=secret_of(f"p{it}x")) for it in range(count)]
    for phone in phones:
        await phone.send("register", name=LONGEST_NAME)
    await asyncio.sleep(15)
    return phones


async def play(venue, phone, random, taps_per_s, walks_per_s):
    async def every(per_s, act):
        while True:
            await asyncio.sleep(random.uniform(0.5, 1.5) / per_s)
            await act()

    def tap():
        return (
            phone.send("strike")
            if phone.state.riddle
            else phone.send("click", element=f"pumpkin-{random.randint(1, 18)}")
        )

    def shoot():
        return phone.send("shoot", flyer=random.choice([it.flyer for it in phone.state.flyers] or ["none"]))

    await phone.send("word", text="rapier")
    venue.start(every(taps_per_s, tap))
    venue.start(every(walks_per_s, lambda: phone.send("move", x=random.randint(3, 97), y=random.randint(45, 97))))
    venue.start(every(0.3, shoot))
    venue.start(every(0.3, lambda: phone.send("emote", emoji="🎃")))
    venue.start(every(0.6, lambda: phone.send("me")))


def watch_frames(phone):
    """When each frame comes from now on, and its size."""
    frames, offer = [], phone.offer

    def noting(text):
        frames.append((asyncio.get_running_loop().time(), len(text.encode())))
        return offer(text)

    phone.offer = noting
    return frames


@pytest.mark.parametrize(
    ("scene", "step", "teams", "leavers"),
    [(1, None, 0, 0), (4, 5, 0, 0), (4, 6, 0, 0), (1, None, 8, 100)],
    ids=["day", "cursed world", "boss", "teams and a mass exit"],
)
@in_virtual_time
@pytest.mark.quick_case("teams and a mass exit")
async def test_waves_of_flyers_among_long_names_neither_hold_frames_up_nor_pass_the_budget(scene, step, teams, leavers):
    async with Venue(pumpkin_base=1000, boss_hp_base=100_000) as venue:
        host, random = await venue.moderator(), Random(1)
        await host.call("jump", round=1, scene=scene, step=step)
        keen, *others = await gather(venue, 60 + leavers)
        others, leaving = others[leavers:], others[:leavers]
        for phone in leaving:
            phone.close()
        await asyncio.sleep(2)  # so their characters go in mid-wave

        frames = watch_frames(keen)
        await host.send("teams", count=teams)
        for _ in range(9):
            await host.send("flyers.burst")
        await play(venue, keen, random, taps_per_s=10, walks_per_s=2)
        for phone in others:
            await play(venue, phone, random, taps_per_s=4, walks_per_s=0.5)
        await asyncio.sleep(12)

        assert keen.state.crowd == 60
        assert max(later - earlier for (earlier, _), (later, _) in pairwise(frames)) < 0.25
        assert 60_000 < max(sum(size for at, size in frames if 0 <= at - start < 10) for start, _ in frames) <= 80_000
        assert len(keen.seen("top")) > 3
        assert len(keen.seen("move") + keen.seen("walker")) > 40


@in_virtual_time
async def test_a_hundred_players_leaving_at_once_do_not_stall_the_clicks_of_those_who_stay():
    async with Venue(**PATCH_FIRST, pumpkin_base=1000) as venue:
        host, phones = await venue.moderator(), await gather(venue, 150)
        leavers, ann = phones[:100], phones[-1]

        for sent in range(1, 4001):
            await host.send("click", element=f"pumpkin-{sent % 18 + 1}")
            await asyncio.sleep(1 / 400)
            assert ann.state.total > sent - 60  # 150 ms behind
            if sent == 1200:
                for phone in leavers:
                    phone.close()
        assert ann.state.crowd == 50
