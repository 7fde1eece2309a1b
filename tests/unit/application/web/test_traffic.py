"""A phone's 8 KB/s and its price, at the hardest: everything comes at once, after a lull has refilled every ration."""

import asyncio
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


@pytest.mark.parametrize(("scene", "step"), [(1, None), (4, 5), (4, 6)], ids=["day", "cursed world", "boss"])
@in_virtual_time
async def test_the_keenest_player_stays_in_budget_among_long_names_and_waves_of_flyers(scene, step):
    async with Venue(pumpkin_base=1000, boss_hp_base=100_000) as venue:
        host, random = await venue.moderator(), Random(1)
        await host.call("jump", round=1, scene=scene, step=step)
        keen, *others = await gather(venue, 60)

        keen.frames.clear()
        for _ in range(9):
            await host.send("flyers.burst")
        await play(venue, keen, random, taps_per_s=10, walks_per_s=2)
        for phone in others:
            await play(venue, phone, random, taps_per_s=4, walks_per_s=0.5)
        await asyncio.sleep(10)
        assert 60_000 < len("".join(keen.frames).encode()) <= 80_000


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
