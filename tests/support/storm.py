"""A seeded storm of faults on the application layer, and the promises that must outlast it."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from types import SimpleNamespace

from hellowin.application.errors import StoreError
from hellowin.application.ticker.records import RecordKeeper
from hellowin.application.traffic import ByteRations
from hellowin.client import mirror
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.engine.screens.story import figures as figures_of
from tests.support.games import classic_game

from .memory_backend import MemoryBackend
from .school import School
from .venue import PATCH_FIRST, Phone, Venue, secret_of, until

STORM_S = 8
PLAYERS = 4


class Weather:
    """Wraps each port so that, while `raging`, any call may fail, hang, repeat or be lost."""

    def __init__(self, seed, backend):
        self.random, self.real, self.raging = Random(seed), backend, False
        self.faults = Counter()
        self._severity = self.random.uniform(0.3, 2)
        self._later = []
        self.lease = SimpleNamespace(hold=self._hold, release=backend.lease.release, is_seized=backend.lease.is_seized)
        self.store = SimpleNamespace(load=backend.store.load, commit=self._commit)
        self.queue = SimpleNamespace(push=self._push, read=backend.queue.read, depth=backend.queue.depth)
        self.feed = SimpleNamespace(follow=self._follow)
        self.claims = backend.claims

    def __getattr__(self, name):
        return getattr(self.real, name)

    def strikes(self, fault, chance):
        struck = self.raging and self.random.random() < chance * self._severity
        self.faults[fault] += struck
        return struck

    def later(self, action):
        async def delayed():
            await asyncio.sleep(self.random.uniform(0.05, 3))
            with suppress(StoreError):
                await action()

        self._later.append(asyncio.create_task(delayed()))

    async def calm_down(self):
        self.raging = False
        await asyncio.gather(*self._later)

    async def _hold(self, token):
        return await self.real.lease.hold(token) or self.strikes("a deposed leader carries on", 0.2)

    async def _commit(self, token, commit):
        if self.strikes("a commit fails", 0.02):
            raise StoreError("failed")
        if self.strikes("a commit times out and lands later", 0.01):
            self.later(lambda: self.real.store.commit(token, commit))
            raise StoreError("timed out")
        if self.strikes("the leader freezes", 0.01):
            await asyncio.sleep(self.random.uniform(2, 4))
        stored = await self.real.store.commit(token, commit)
        if self.strikes("a commit's answer is lost", 0.02):
            raise StoreError("no answer")
        return stored

    async def _push(self, batch):
        if self.strikes("a batch is lost", 0.02):
            return True
        if self.strikes("the queue is full", 0.02):
            return False
        if self.strikes("a batch is late", 0.02):
            self.later(lambda: self.real.queue.push(batch))
            return True
        pushed = await self.real.queue.push(batch)
        if self.strikes("a batch is doubled", 0.03):
            self.later(lambda: self.real.queue.push(batch))
        if self.strikes("a push's answer is lost", 0.03):
            raise StoreError("no answer")
        return pushed

    async def _follow(self, sender, take, begun):
        def take_or_not(update, private):
            if self.strikes("the feed cannot be read", 0.01):
                raise StoreError("failed")
            if not self.strikes("the feed has a gap", 0.01):
                take(update, private)

        await self.real.feed.follow(sender, take_or_not, begun)


class StormyVenue(Venue):
    async def work_on(self, move):
        weather, work = self.backend, super().work_on
        if weather.strikes("a job is late or doubled", 0.3):
            weather.later(lambda: work(move))
        if not weather.strikes("a job is lost", 0.3):
            await work(move)


class Guest:
    """Clicks through the storm, and comes back on any gateway whenever its socket is closed."""

    def __init__(self, name, gateways, random):
        self.name, self.phones, self.clicks = name, [], []
        self._gateways, self._random = gateways, random

    async def online(self):
        while not self.phones or self.phones[-1].close_code:
            self.phones.append(Phone(self._random.choice(self._gateways)))
            await self.phones[-1].call("connect", playerSecret=secret_of(self.name))
        return self.phones[-1]

    async def play(self, weather):
        while weather.raging:
            phone = await self.online()
            if self._random.random() < 0.1:
                await phone.send("move", x=self._random.uniform(0, 100), y=self._random.uniform(0, 100))
            self.clicks.append((phone, await phone.send("click", element=f"pumpkin-{self._random.randint(1, 6)}")))
            phone.stalled = weather.strikes("a phone stops reading", 0.1)
            await asyncio.sleep(self._random.uniform(0.1, 0.5))
            phone.stalled = False

    async def outcomes(self):
        """How many clicks were acknowledged, and how many have an outcome that nobody knows."""
        replies = [await phone.reply(call) for phone, call in self.clicks]
        return sum(bool(reply and reply["ok"]) for reply in replies), replies.count(None)


async def weather_storm(seed, backend=None):
    """Raises `AssertionError` if a promise breaks. Returns how often each fault struck."""
    backend = backend or MemoryBackend()
    weather = Weather(seed, backend)
    async with StormyVenue(weather, seed=seed, pumpkin_base=3, pumpkin_per_player=0, **PATCH_FIRST) as venue:
        venue.start_ticker()
        gateways = [venue.gateway, venue.start_gateway()]
        guests = [Guest(f"Guest {number}", gateways, weather.random) for number in range(PLAYERS)]
        for guest in guests:
            await (await guest.online()).call("register", name=guest.name)

        weather.raging = True
        playing = [venue.start(guest.play(weather)) for guest in guests]
        for _ in range(STORM_S):
            await asyncio.sleep(1)
            clock = weather.random.choice(venue.clocks)
            clock.unix_jump_s += weather.random.choice((-3600, 3600)) * weather.strikes("the wall clock jumps", 0.1)
            clock.monotonic_jump_s += 30 * weather.strikes("a process sleeps", 0.05)
        await weather.calm_down()
        await asyncio.gather(*playing)
        await asyncio.sleep(4)
        await _check_promises(guests, backend)
    return weather.faults


async def weather_storm_in_rooms(seed, count=3):
    """The same in several rooms at once, while one ticker process freezes and another joins."""
    async with School(seed=seed, pumpkin_base=3, pumpkin_per_player=0, **PATCH_FIRST) as school:
        webs, rooms, playing = [school.web, school.start_web()], {}, []
        for number in range(count):
            code = (await school.web.create("")).code
            weather = school.wrapped[code] = Weather(seed * count + number, school.backend.room(code))
            gateways = [await web.gateways.find(code) for web in webs]
            rooms[weather] = [Guest(f"Guest {it}", gateways, weather.random) for it in range(PLAYERS)]
            for guest in rooms[weather]:
                await (await guest.online()).call("register", name=guest.name)
        for weather, guests in rooms.items():
            weather.raging = True
            playing += [school.start(guest.play(weather)) for guest in guests]

        for tickers in (school.tickers, school.start_tickers()):
            await asyncio.sleep(1)
            tickers.frozen = asyncio.Event()
            await asyncio.sleep(Random(seed).uniform(1, 4))
            tickers.frozen.set()
        await asyncio.gather(*(weather.calm_down() for weather in rooms), *playing)
        await asyncio.sleep(4)
        for weather, guests in rooms.items():
            await _check_promises(guests, weather.real)
    return sum((weather.faults for weather in rooms), Counter())


async def _check_promises(guests, backend):
    outcomes = [await guest.outcomes() for guest in guests]
    phones = [await guest.online() for guest in guests]
    await until(lambda: all(phone.state for phone in phones))
    records = RecordKeeper.read(await backend.store.load())
    stored = {
        player.name: score.counts.get("clicks", 0)
        for player, score in zip(records.saved.players, records.saved.scores, strict=True)
    }
    for guest, (acknowledged, in_doubt) in zip(guests, outcomes, strict=True):
        assert stored[guest.name] >= acknowledged, "an acknowledged click was lost"
        assert stored[guest.name] <= acknowledged + in_doubt, "a click was applied twice, or after `busy`"
    room = classic_game(**PATCH_FIRST).open_room(0, ByteRations(), records.saved)
    figures = figures_of(room)
    assert figures.clicks == sum(stored.values()), "the total is not the sum of its clicks"
    assert figures.transitions == sum(it.stage for it in snapshot_of(room).elements)

    for guest in guests:
        told = [(it["element"], it["stage"]) for phone in guest.phones for it in phone.seen("pumpkin")]
        assert len(told) == len(set(told)), "a stage was announced twice"
    for phone in phones:
        await _check_view(phone)


async def _check_view(phone):
    """Counters are rationed, so a view may be a moment behind; but it must come to equal the snapshot."""
    for _ in range(10):
        snapshot = await phone.snapshot()
        stuck = [it.id for it in snapshot.elements if it.clicks >= it.threshold and it.stage < it.stage_max]
        unlike = mirror.differences(phone.state, snapshot)
        if not (stuck or unlike or snapshot.crowd != PLAYERS):
            return
        await asyncio.sleep(0.5)
    raise AssertionError(f"crowd {snapshot.crowd}, stuck {stuck}, the view differs in {unlike}")
