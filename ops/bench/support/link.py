"""A slow link on loopback: a TCP proxy whose connections share one line, WebSockets as much as any other."""

import asyncio
import socket
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

PACKET_BYTES = 1460
PACKET_HEADER_BYTES = 40
FIRST_WINDOW_PACKETS = 10
QUEUE_S = 0.02  # how far ahead one connection may book the line, so that the others get their turns


@dataclass
class Line:
    """One direction of the link, which carries one packet at a time."""

    bits_a_second: float
    free_at: float = 0.0
    carried_bytes: int = 0

    def carry(self, size: int, ready_at: float) -> float:
        """When the packet has left."""
        self.carried_bytes += size
        self.free_at = max(self.free_at, ready_at) + (size + PACKET_HEADER_BYTES) * 8 / self.bits_a_second
        return self.free_at


@dataclass
class Link:
    """As in TCP, a connection opens in one round trip, and its window starts small. No packet is lost."""

    round_trip_s: float
    down: Line
    up: Line

    @contextmanager
    def between(self, near_port: int, far_port: int) -> Iterator[None]:
        """Both are ports of 127.0.0.1. Leaving cuts every connection."""
        listener, stop = socket.create_server(("127.0.0.1", near_port)), threading.Event()

        async def serve() -> None:
            proxy = await asyncio.start_server(lambda *client: self._connect(*client, far_port), sock=listener)
            await asyncio.to_thread(stop.wait)
            proxy.close()

        thread = threading.Thread(target=lambda: asyncio.run(serve()))
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    async def _connect(self, asked: asyncio.StreamReader, answer: asyncio.StreamWriter, port: int) -> None:
        with suppress(ConnectionError, asyncio.CancelledError), closing(answer):
            await asyncio.sleep(self.round_trip_s)
            answered, ask = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(self._pump(asked, ask, self.up), self._pump(answered, answer, self.down))

    async def _pump(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, line: Line) -> None:
        # The times from which a packet may be sent. Each acknowledgement adds two, which is slow start.
        window = deque([0.0] * FIRST_WINDOW_PACKETS)
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            while packet := await source.read(PACKET_BYTES):
                await asyncio.sleep(max(window.popleft(), line.free_at - QUEUE_S) - time.monotonic())
                left_at = line.carry(len(packet), time.monotonic())
                window.extend([left_at + self.round_trip_s] * 2)
                in_flight.put_nowait((left_at + self.round_trip_s / 2, packet))
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while (arrival := await in_flight.get())[1]:
                await asyncio.sleep(arrival[0] - time.monotonic())
                sink.write(arrival[1])

        try:
            await asyncio.gather(send(), deliver())
        finally:
            sink.close()
