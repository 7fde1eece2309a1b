"""A phone's 8 KB/s, over the hardest ten seconds: everything starts at once, after a lull has refilled every ration."""

import asyncio
from random import Random

import pytest

from tests.support.venue import Venue, in_virtual_time, secret_of

LONGEST_NAME = "万圣节南瓜灯鬼魂女巫蝙蝠僵尸骷髅月亮黑猫糖果派对"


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
        keen, *others = phones = [await venue.connect(playerSecret=secret_of(f"p{it}x")) for it in range(60)]
        for phone in phones:
            await phone.send("register", name=LONGEST_NAME)
        await asyncio.sleep(15)

        keen.frames.clear()
        for _ in range(9):
            await host.send("flyers.burst")
        await play(venue, keen, random, taps_per_s=10, walks_per_s=2)
        for phone in others:
            await play(venue, phone, random, taps_per_s=4, walks_per_s=0.5)
        await asyncio.sleep(10)
        assert 60_000 < len("".join(keen.frames).encode()) <= 80_000
