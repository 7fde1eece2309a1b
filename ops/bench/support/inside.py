"""A whole embedded server inside the benchmark's own process, so that the turns of its event loop can be timed.

Phones reach the gateway as sockets do, and requests reach the same ASGI application. Only the network is left out.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

import httpx
from msgspec import json

from hellowin.adapters.networks.addresses import Listener
from hellowin.adapters.processes.garbage import collect_seldom
from hellowin.adapters.processes.heartbeat import Heartbeat
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.web.gateway import Gateway
from hellowin.domain.engine.loop import AWAY_MS, TICK_MS
from hellowin.entrypoints.composition import services as composition
from hellowin.entrypoints.composition.backends import Backend, backend_for
from hellowin.entrypoints.composition.observability import open_observer
from hellowin.entrypoints.web.site import Site
from hellowin.settings.variables import Settings
from tests.support.processes import SECRET, free_port

ROLES: frozenset[composition.Role] = frozenset(["web", "ticker", "worker"])
SLICES_PER_S = 100
PATIENCE_S = 120


class SkippingClock:
    """The machine's clocks, which can leap over a challenge's introduction."""

    skipped_s = 0.0

    def monotonic_s(self) -> float:
        return time.monotonic() + self.skipped_s

    def unix_ms(self) -> int:
        return round((time.time() + self.skipped_s) * 1000)

    def skip_toward(self, unix_ms: int) -> None:
        """A longer leap between two ticks would be taken for a freeze, which a challenge waits out."""
        self.skipped_s += min(max(0, unix_ms - self.unix_ms()), AWAY_MS - 2 * TICK_MS) / 1000


class Phone:
    """A `Wire`. It reads only the reply that it waits for, so its own cost is small beside the server's."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._ids = count(1)
        self._closed = ""
        self._awaited: tuple[str, asyncio.Future[str]] | None = None
        self.connection = gateway.open(self)

    def offer(self, text: str) -> bool:
        self.connection.silent_s = 0  # as if it answered pings
        if self._awaited and (start := text.rfind('"replies":')) >= 0 and self._awaited[0] in text[start:]:
            self._awaited[1].set_result("{" + text[start:])
            self._awaited = None
        return True

    def close(self, code: int = 1000, reason: str = "") -> None:
        self._closed = f"{code} {reason}"

    async def send(self, method: str, call_id: int = 0, **data: object) -> None:
        assert not self._closed, f"the server closed a socket: {self._closed}"
        frame = json.encode({"id": call_id, "method": method, "data": data}).decode()
        if waiting := self._gateway.receive(self.connection, frame):
            await waiting

    async def ok(self, method: str, **data: object) -> Any:
        call_id, frame = next(self._ids), asyncio.get_running_loop().create_future()
        self._awaited = f'{{"id":{call_id},', frame
        await self.send(method, call_id, **data)
        [reply] = (it for it in json.decode(await frame)["replies"] if it["id"] == call_id)
        assert reply["ok"], f"{method}: {reply}"
        return reply

    async def state(self) -> Any:
        return (await self.ok("state"))["state"]


@dataclass
class Inside:
    services: composition.Services
    backend: Backend
    clock: SkippingClock
    http: httpx.AsyncClient

    async def connect(self, code: str | None = None, **data: object) -> Phone:
        """To the first room, or to the one with this code."""
        assert self.services.web
        gateway = await self.services.web.rooms.gateways.find(code or FIRST_ROOM)
        assert gateway
        await (phone := Phone(gateway)).send("connect", playerSecret=secrets.token_hex(16), **data)
        return phone

    async def request(self, method: str, path: str, body: bytes = b"", status: int = 200) -> httpx.Response:
        response = await self.http.request(method, path, content=body)
        assert response.status_code == status, f"{path}: {response.status_code} {response.text[:300]}"
        return response


@asynccontextmanager
async def inside(folder: Path) -> AsyncIterator[Inside]:
    settings = Settings(data_dir=str(folder), moderator_secret=SECRET)
    clock, listener = SkippingClock(), Listener("127.0.0.1", free_port())
    with open_observer(settings, ROLES, None) as observer:
        async with backend_for(settings, create=True) as backend:
            with patch.object(composition, "SystemClock", lambda: clock):
                services = composition.compose(settings, ROLES, backend, observer.monitor, SECRET, Heartbeat())
            site: Any = Site(services, listener, observer)
            collect_seldom()
            headers, transport = {"authorization": f"Bearer {SECRET}"}, httpx.ASGITransport(site)
            http = httpx.AsyncClient(transport=transport, base_url=listener.own_url, headers=headers, trust_env=False)
            async with http, asyncio.TaskGroup() as group:
                tasks = [group.create_task(loop()) for loop in services.loops]
                yield Inside(services, backend, clock, http)
                for task in tasks:
                    task.cancel()


async def spread(phones: Sequence[Phone], act: Callable[[Phone], Awaitable[object]], seconds: float = 1) -> None:
    """Each phone acts once. A busy machine makes this take longer, and does not bunch the calls."""
    slices = round(seconds * SLICES_PER_S)
    for part in range(min(slices, len(phones))):
        began_s = time.thread_time()
        for phone in phones[part::slices]:
            await act(phone)
        await asyncio.sleep(max(0, 1 / SLICES_PER_S - (time.thread_time() - began_s)))


async def timed(action: Awaitable[object], settle_s: float = 0.3) -> tuple[float, float]:
    """The seconds that it took, and the longest turn of the loop until it has settled, in the process's CPU time.

    That time includes threads, which can keep the interpreter from the loop, and not the machine's other work.
    """
    longest_s = 0.0

    async def watch() -> None:
        nonlocal longest_s
        while True:
            before_s = time.process_time()
            await asyncio.sleep(0.001)
            longest_s = max(longest_s, time.process_time() - before_s)

    watcher = asyncio.create_task(watch())
    await asyncio.sleep(0)
    began_s = time.monotonic()
    await asyncio.wait_for(action, PATIENCE_S)
    took_s = time.monotonic() - began_s
    await asyncio.sleep(settle_s)
    watcher.cancel()
    return took_s, longest_s
