"""The picows wire puts off its reads and sends, which must not change what is heard and said, or in what order."""

import asyncio
from types import SimpleNamespace

import pytest
from picows import ws_create_server

from hellowin.adapters.sockets.picows_wire import PicowsWire, WireGroup
from hellowin.application.web.connection import Close
from tests.integration.faults.raw_socket import HANDSHAKE, frame

CLOSING = b"\x88" + frame((1000).to_bytes(2))[1:]
BINARY = b"\x82" + frame(b"{}")[1:]


class Echo:
    """A gateway whose connections are the wires themselves."""

    def __init__(self):
        self.heard = []
        self.closed = asyncio.Event()

    def receive(self, wire, text):
        if text == "fail":
            raise RuntimeError("a fault in the gateway")
        self.heard.append(text)
        wire.offer(text)
        if text == "last":
            wire.close(Close.MALFORMED, "")

    def close(self, wire):
        self.closed.set()


@pytest.fixture
def gateway():
    return Echo()


@pytest.fixture
async def dial(gateway):
    """`await dial()` is a reader and a writer whose wire is open."""
    group, writers = WireGroup(SimpleNamespace(exempt=set())), []

    async def open_socket(wire, peer):
        wire.offer("open")
        return gateway, wire

    async def open_streams():
        port = server.sockets[0].getsockname()[1]
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writers.append(writer)
        writer.write(HANDSHAKE.format(port=port).encode())
        await reader.readuntil(b"open")
        return reader, writer

    async with await ws_create_server(lambda _: PicowsWire(open_socket, group), "127.0.0.1", 0) as server:
        yield open_streams
        for writer in writers:
            writer.close()
            await writer.wait_closed()


async def next_frame(reader):
    """Its text, or the code with which it closes."""
    kind, size = await reader.readexactly(2)
    payload = await reader.readexactly(size)
    return int.from_bytes(payload[:2]) if kind == CLOSING[0] else payload.decode()


@pytest.mark.parametrize("end", [CLOSING, BINARY, b""], ids=["a close", "a bad frame", "a hang-up"])
async def test_messages_count_when_the_end_comes_right_behind_them(dial, gateway, end):
    _, writer = await dial()
    writer.write(frame(b"one") + frame(b"two") + end)
    writer.write_eof()
    await gateway.closed.wait()
    assert gateway.heard == ["one", "two"]


async def test_frames_leave_ahead_of_a_close_and_nothing_is_heard_after_it(dial, gateway):
    reader, writer = await dial()
    writer.write(frame(b"one") + frame(b"last") + frame(b"too late"))
    assert [await next_frame(reader) for _ in range(3)] == ["one", "last", Close.MALFORMED]
    assert gateway.heard == ["one", "last"]


async def test_a_fault_is_logged_and_closes_only_its_own_socket(dial, caplog):
    (ann, to_ann), (bob, to_bob) = await dial(), await dial()
    to_ann.write(frame(b"fail"))
    to_bob.write(frame(b"hello"))
    assert (await next_frame(ann), await next_frame(bob)) == (Close.IN_DOUBT, "hello")
    assert "a fault in the gateway" in caplog.text
