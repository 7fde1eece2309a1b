"""Real connections on loopback. The test plays Granian's part, and calls for each check itself."""

import asyncio
import socket
from contextlib import ExitStack, suppress
from unittest.mock import Mock

import pytest

from hellowin.adapters.sockets import connection_watch
from hellowin.adapters.sockets.connection_watch import IDLE_CHECKS, MOST_GATHERED_BYTES, PEER, ConnectionWatch

PIECE = bytes(16_384)


class Line:
    def __init__(self, watch, listening, opened):
        self.watch, self._opened = watch, opened
        self.client = opened.enter_context(socket.create_connection(listening.getsockname()))
        self.server = opened.enter_context(listening.accept()[0])

    async def request(self, app, kind="http"):
        """Returns the request's `Peer`, once `app` has run as far as it can."""

        async def send(_message): ...

        scope = {
            "type": kind,
            "client": self.server.getpeername(),
            "headers": [],
            "raw_path": b"/",
            "query_string": b"",
        }
        task = asyncio.create_task(self.watch.serve(app, scope, asyncio.Event().wait, send))
        self._opened.callback(task.cancel)
        await asyncio.sleep(0)
        return scope[PEER]

    async def upgrade(self):
        peer = await self.request(thinks, "websocket")
        peer.wire = Mock()
        return peer

    def upload(self, size=16_384):
        for _ in range(size // len(PIECE)):
            self.client.sendall(PIECE)
            self.server.recv(len(PIECE), socket.MSG_WAITALL)

    def download(self):
        self.server.sendall(PIECE)
        self.client.recv(len(PIECE), socket.MSG_WAITALL)

    @property
    def is_dropped(self):
        with suppress(BlockingIOError):
            return self.server.recv(1, socket.MSG_DONTWAIT) == b""
        return False


async def thinks(_scope, _receive, _send):
    await asyncio.Event().wait()


async def reads(_scope, receive, _send):
    await receive()


async def answers(_scope, _receive, send):
    await send({"type": "http.response.start"})
    await asyncio.Event().wait()


@pytest.fixture
async def connect():
    """`connect()` is a new line to the pages' port, and `connect(1)` to the sockets'. `connect(2)` is to neither."""
    with ExitStack() as opened:
        ports = [opened.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        watch = ConnectionWatch(*(it.getsockname()[1] for it in ports[:2]))
        yield lambda index=0: Line(watch, ports[index], opened)


async def outwait(line, each_time=lambda: None):
    for _ in range(IDLE_CHECKS + 1):
        each_time()
        await line.watch.check()


@pytest.mark.parametrize(("app", "move"), [(reads, Line.upload), (answers, Line.download)])
async def test_a_transfer_is_kept_for_as_long_as_it_moves(connect, app, move):
    line = connect()
    await line.request(app)
    await outwait(line, lambda: move(line))
    assert not line.is_dropped
    await outwait(line)
    await line.watch.check()  # the last acknowledgement may have come a moment late
    assert line.is_dropped


async def test_only_a_client_of_ours_whose_turn_it_is_counts_as_idle(connect):
    mute, no_handshake, waiting, on_granian, on_picows, not_ours = map(connect, (0, 1, 0, 0, 1, 2))
    await waiting.request(thinks)
    await on_granian.upgrade()
    on_picows.watch.exempt.add(on_picows.server.fileno())
    await outwait(mute)
    assert mute.is_dropped
    assert no_handshake.is_dropped
    assert not any(it.is_dropped for it in (waiting, on_granian, on_picows, not_ours))


async def test_when_places_run_short_those_idle_longest_give_way(connect, monkeypatch):
    old = connect()
    await old.watch.check()
    paused, moving = connect(), connect()
    await old.watch.check()
    monkeypatch.setattr(connection_watch, "MOST_HTTP_CLIENTS", 2)
    moving.upload()
    await old.watch.check()
    assert [it.is_dropped for it in (old, paused, moving)] == [True, False, False]


async def test_a_huge_unfinished_message_closes_its_own_socket_and_no_other(connect):
    hog, quiet, talker, reused = lines = [connect() for _ in range(4)]
    await reused.request(reads)
    reused.upload(2 * MOST_GATHERED_BYTES)
    await hog.watch.check()
    peers = [await it.upgrade() for it in lines]
    hog.upload(2 * MOST_GATHERED_BYTES)
    talker.upload(2 * MOST_GATHERED_BYTES)
    peers[2].note(2 * MOST_GATHERED_BYTES)
    await outwait(quiet)
    assert [it.wire.close.called for it in peers] == [True, False, False, False]
    assert peers[0].wire.close.call_args.args[0] == 1009


async def test_calls_that_the_server_has_not_read_yet_are_not_held_against_a_socket(connect, monkeypatch):
    monkeypatch.setattr(connection_watch, "MOST_GATHERED_BYTES", len(PIECE) // 2)
    line = connect()
    peer = await line.upgrade()
    line.client.sendall(PIECE)
    await outwait(line)
    assert not peer.wire.close.called
