"""The application layer whole, on fakes: tickers, web gateways, a worker and phones, in one event loop."""

import asyncio
import functools
import json
import operator
from itertools import count
from random import Random

import msgspec

from hellowin.application.monitor import Monitor
from hellowin.application.rooms.finder import RoomFinder
from hellowin.application.rooms.tickers import RoomTickers
from hellowin.application.rooms.traits import FIRST_ROOM, traits_of
from hellowin.application.shows.room_show import RoomShow
from hellowin.application.shows.show_cache import ReadShow, ShowCache
from hellowin.application.ticker.show_keeper import RoomBlobs
from hellowin.application.ticker.ticker import Ticker
from hellowin.application.transitions import submit_move
from hellowin.application.web.gateway import Gateway
from hellowin.application.web.secret_checker import SecretChecker
from hellowin.application.web.socket_registry import ProcessSockets, SocketRegistry
from hellowin.client import events, mirror
from hellowin.domain.protocol import EVENTS, Panel, Snapshot, SnapshotTaken
from hellowin.domain.wire.base import Counter, Event
from tests.support.games import classic_game

from .memory_backend import MemoryBackend
from .virtual_time import VirtualClock, run_virtually

SECRET = "the-moderator-secret"
PATCH_FIRST = {"scene_stage_max": (4, 8, 11), "bonfire_stage_max": (0, 4, 7)}
_KINDS = {it for it in vars(events).values() if isinstance(it, type) and issubclass(it, Event)} - {Event, Counter}
AnyEvent = functools.reduce(operator.or_, _KINDS | {Panel, SnapshotTaken})


def in_virtual_time(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        run_virtually(test(*args, **kwargs))

    return run


async def until(check, within_s=60):
    async with asyncio.timeout(within_s):
        while not (result := check()):
            await asyncio.sleep(0.01)
    return result


class NoGardens:
    def __init__(self, _ask_room):
        self.calls = []

    async def keep(self):
        await asyncio.Event().wait()

    async def answer(self, player, command, now_ms, since_ms):
        self.calls.append((player, command, since_ms))

    async def counts(self):
        return 0, 0


class Phone:
    """A `Wire`, and the client behind it. While `stalled` it takes no frames."""

    def __init__(self, gateway):
        self.events, self.replies, self.frames = [], {}, []
        self.state, self.close_code, self.stalled = None, None, False
        self._ids, self._gateway = count(1), gateway
        self.connection = None
        self.connection = gateway.open(self)

    def offer(self, text):
        if self.stalled or self.close_code:
            return False
        frame = json.loads(text)
        self.frames.append(text)
        self.events += frame.get("events", [])
        documented = [it for it in frame.get("events", []) if it["type"] in EVENTS]
        for event in msgspec.convert(documented, list[AnyEvent]):
            if self.state or isinstance(event, SnapshotTaken):
                self.state = mirror.apply(self.state, event)
        for reply in frame.get("replies", []):
            assert reply["id"] not in self.replies, "a call was answered twice"
            self.replies[reply["id"]] = reply
        return True

    def close(self, code=1000, reason=""):
        if self.close_code is None:
            self.close_code = code
            if self.connection:
                asyncio.get_running_loop().call_soon(self._gateway.close, self.connection)

    async def say(self, text):
        if not self.close_code and (waiting := self._gateway.receive(self.connection, text)):
            await waiting

    async def send(self, method, **data):
        call_id = next(self._ids)
        await self.say(json.dumps({"id": call_id, "method": method, "data": data}))
        return call_id

    async def reply(self, call_id):
        """None if the socket closed first."""
        await until(lambda: call_id in self.replies or self.close_code)
        return self.replies.get(call_id)

    async def call(self, method, **data):
        return await self.reply(await self.send(method, **data))

    async def snapshot(self):
        return msgspec.convert((await self.call("state"))["state"], Snapshot)

    def seen(self, kind, **fields):
        return [it for it in self.events if it["type"] == kind and fields.items() <= it.items()]


class Venue:
    """Use as `async with Venue() as venue`. `backend` may be wrapped in faults first."""

    def __init__(self, backend=None, *, seed=0, policy=None, **tuning):
        self.backend = backend or MemoryBackend()
        self.game = classic_game(policy, Random(seed), **tuning)
        self.clocks, self.epochs, self.offered = [], [], []
        self._tasks = []

    async def __aenter__(self):
        self.ticker, self.gateway = self.start_ticker(), self.start_gateway()
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            if task.done() and not task.cancelled():
                task.result()
            task.cancel()

    def start(self, coroutine):
        self._tasks.append(asyncio.create_task(coroutine))
        return self._tasks[-1]

    def start_ticker(self):
        async def on_epoch(wipes):
            self.epochs.append(max([wipes, *self.epochs]))
            return self.epochs[-1]

        def open_ticker(_entry):
            blobs = RoomBlobs(it.blobs, FIRST_ROOM)
            return Ticker(self.game, it.lease, it.store, it.queue, blobs, self, clock, Monitor(), on_epoch)

        it, clock = self.backend, self._clock()
        tickers = RoomTickers(RoomFinder(it.directory, SECRET), it.awake, open_ticker)
        task = self.start(tickers.run())
        task.tickers = tickers
        return task

    async def stop_ticker(self):
        self.ticker.cancel()
        await asyncio.wait([self.ticker])

    def start_gateway(self, max_sockets=1000, secret=SECRET, pass_key=None, **options):
        it, clock = self.backend, self._clock()
        gateway = Gateway(
            it.queue,
            it.feed,
            NoGardens,
            functools.partial(self.open_show, FIRST_ROOM),
            SecretChecker([secret], clock, pass_key),
            SocketRegistry(max_sockets, ProcessSockets(max_sockets, clock)),
            clock,
            Monitor(),
            catalog=self.game.catalog,
            room=traits_of(FIRST_ROOM),
            **options,
        )
        gateway.task = self.start(gateway.run())
        return gateway

    def open_show(self, room, queries):
        return RoomShow(queries, room, self.backend.blobs, ShowCache(), ReadShow.of(self.game.show), VirtualClock())

    async def offer(self, moves):
        """The `TransitionJobs` port, with its worker."""
        for move, _trace in moves:
            self.offered.append(move)
            await self.work_on(move)

    async def work_on(self, move):
        await submit_move(move, None, FIRST_ROOM, self.backend.claims, self.backend.queue, Monitor())

    async def connect(self, gateway=None, **data):
        phone = Phone(gateway or self.gateway)
        await phone.call("connect", **data)
        await until(lambda: phone.state)
        return phone

    async def join(self, name, gateway=None):
        phone = await self.connect(gateway, playerSecret=secret_of(name))
        assert (await phone.call("register", name=name))["ok"]
        return phone

    async def moderator(self):
        return await self.connect(moderatorSecret=SECRET)

    def _clock(self):
        self.clocks.append(VirtualClock())
        return self.clocks[-1]


def secret_of(name):
    return name.replace(" ", "-").ljust(16, "0")
