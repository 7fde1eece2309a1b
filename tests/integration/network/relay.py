"""A bad network on loopback: a TCP relay that delays, drops, or keeps WebSockets out."""

import asyncio
import random
import re
import threading
from contextlib import suppress

from tests.support.processes import free_port

UPGRADE = re.compile(rb"^(upgrade|connection):[^\r]*\r\n", re.IGNORECASE | re.MULTILINE)


class Relay:
    """`sockets` is what becomes of a WebSocket: passed, refused, stripped, swallowed, or muted once it is open."""

    def __init__(self, target_port, *, delay_s=0.0, jitter_s=0.0, sockets="passed"):
        self.port, self.sockets = free_port(), sockets
        self.url = f"http://127.0.0.1:{self.port}"
        self._target_port, self._delay_s, self._jitter_s = target_port, delay_s, jitter_s
        self._random, self._writers = random.Random(1), set()
        self._down_until, self._cut_until = 0.0, 0.0
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_error):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def stall(self, seconds):
        """Nothing moves, and then all of it arrives, as when a phone is out of range but keeps its address."""
        self._down_until = self._loop.time() + seconds

    def cut(self, seconds):
        """Every connection ends with what was on its way, and no new one is made."""
        self._cut_until = self._loop.time() + seconds
        self._loop.call_soon_threadsafe(self._abort_all)

    def _abort_all(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", self.port)
        self._ready.set()
        await self._stopping.wait()
        server.close()
        self._abort_all()

    async def _connect(self, phone, to_phone):
        writers = {to_phone}
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            self._writers |= writers
            head = await phone.readuntil(b"\r\n\r\n")
            fate = self.sockets if b"upgrade: websocket" in head.lower() else "passed"
            if fate == "refused":
                to_phone.write(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n")
            elif fate == "swallowed":
                await phone.read()
            elif self._loop.time() >= self._cut_until:
                server, to_server = await asyncio.open_connection("127.0.0.1", self._target_port)
                writers.add(to_server)
                self._writers |= writers
                if fate == "muted":
                    to_server.write(head)
                    to_phone.write(await server.readuntil(b"\r\n\r\n"))
                    await phone.read()
                else:
                    head = UPGRADE.sub(b"", head) if fate == "stripped" else head
                    await asyncio.gather(self._carry(phone, to_server, head), self._carry(server, to_phone))
        for writer in writers:
            writer.close()
        self._writers -= writers

    async def _carry(self, reader, writer, first=b""):
        on_the_way = asyncio.Queue()

        def send(data):
            on_the_way.put_nowait((self._loop.time() + self._delay_s + self._random.uniform(0, self._jitter_s), data))

        async def take():
            with suppress(OSError):
                while data := await reader.read(65536):
                    send(data)
            send(b"")

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                while (left_s := max(due, self._down_until) - self._loop.time()) > 0:
                    await asyncio.sleep(left_s)
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        if first:
            send(first)
        await asyncio.gather(take(), deliver())
