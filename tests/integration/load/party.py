"""A moderator and a few bots on real sockets, for tests of whole evenings."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from hellowin.client import Client, commands, mirror, replies
from hellowin.client.frames import call_of
from hellowin.domain.engine.hooks.bots import Brain
from hellowin.domain.game import behaviours_of, catalog_with
from hellowin.domain.wire.base import Refused
from tests.support.processes import PATIENCE_S, SECRET

BEHAVIOURS = behaviours_of(catalog_with().mechanics.values())
HASTE = 5  # the brains' clocks run fast, so that nobody ponders for long
BRISK = {
    "walk_speed": 10_000,
    "bar_pour_ms": 100,
    "dice_cooldown_ms": 0,
    "zombie_recover_ms": 500,
    "flyer_interval": "300-600",
    "zombie_interval": "200-400",
}


class Guest(Client):
    """`outcomes` counts its calls by method and by `ok` or the error."""

    def __init__(self, url, **options):
        super().__init__(url, timeout=PATIENCE_S, **options)
        self.outcomes = Counter()

    async def play(self, brain, stop):
        began = self.now()
        while not stop.is_set():
            now = began + (self.now() - began) * HASTE
            command, again_at = brain.decide(self.state, self.me, now)
            if command is not None and self.online:
                reply = await self.send(command)
                self.outcomes[call_of(command)[0], reply.error or "ok"] += 1
                if reply.error:
                    brain.learn(command, Refused(reply.error, **reply.fields))
            await asyncio.sleep(min(0.2, (again_at - now) / 1000 / HASTE))

    async def ask(self, command, shape):
        """For a call that is safe to repeat. A slow machine may be busy, and a bot in haste rate limited."""
        while not (reply := await self.send(command)).ok:
            await asyncio.sleep(0.1)
        return reply.read(shape)

    async def profile(self):
        return (await self.ask(commands.GetMe(), replies.Me)).player

    async def snapshot(self):
        return (await self.ask(commands.GetState(), replies.State)).state


class Party:
    def __init__(self, host, guests):
        self.host, self.guests = host, guests

    def succeeded(self, *methods):
        return sum(guest.outcomes[method, "ok"] for guest in self.guests for method in methods)

    @asynccontextmanager
    async def playing(self):
        stop = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            for number, guest in enumerate(self.guests):
                brain = Brain(Random(number), BEHAVIOURS, f"Guest {number}", words=self.host.panel.magic_word)
                tasks.create_task(guest.play(brain, stop))
            yield
            stop.set()

    async def disagreements(self):
        """Where the clients' idea of the room, or of their own characters, differs from the server's."""
        found = mirror.differences(self.guests[0].state, await self.guests[0].snapshot())
        for guest in self.guests:
            walker = (await guest.profile()).walker
            if walker != guest.me:
                found[guest.player] = guest.me, walker
        return found


async def until_none(find_faults):
    """Rationed news takes a moment to arrive. The limit only ends a test that would otherwise hang."""
    for _ in range(PATIENCE_S * 5):
        if not (faults := await find_faults()):
            return
        await asyncio.sleep(0.2)
    raise AssertionError(faults)


@asynccontextmanager
async def party_at(server, size=12):
    """The first guest decodes every event, and the others follow it."""
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Guest(server.url, moderator_secret=SECRET))
        guests = []
        for number in range(size):
            guests.append(await stack.enter_async_context(Guest(server.url, follow=guests[0] if guests else None)))
            await guests[-1].ask(commands.Register(f"Guest {number}"), replies.Me)
        await host.until(lambda: host.panel)
        yield Party(host, guests)
