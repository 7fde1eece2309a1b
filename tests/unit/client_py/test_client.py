import asyncio
import json

import msgspec
import pytest
from websockets.asyncio.server import serve

from hellowin.client import Client, ConnectError, Event, commands, events, replies, views
from hellowin.client.connection import backoff_s
from hellowin.client.websocket import ROOM_FULL, socket_url
from hellowin.domain.engine.screens.snapshots import snapshot_of
from tests.support.games import classic_room

NOW = 5_000_000
STATE = msgspec.to_builtins(snapshot_of(classic_room(NOW)))


def compact(frame):
    return msgspec.json.encode(frame).decode()


class ScriptedServer:
    """Greets like the real one, answers from `answers`, and leaves other calls waiting."""

    def __init__(self):
        self.sockets, self.calls, self.full = [], asyncio.Queue(), False
        self.answers = {
            "connect": {"player": "ada", "moderator": False},
            "me": {"player": None},
            "time": {"now": NOW},
        }

    async def talk(self, socket):
        if self.full:
            await socket.close(ROOM_FULL)
            return
        self.sockets.append(socket)
        async for text in socket:
            call = json.loads(text)
            self.calls.put_nowait(call)
            if call["method"] in self.answers:
                await socket.send(compact({"replies": [{"id": call["id"], "ok": True} | self.answers[call["method"]]]}))
            if call["method"] == "connect":
                await socket.send(compact({"events": [{"type": "snapshot", "state": STATE}]}))

    async def tell(self, *told):
        for socket in self.sockets:
            await socket.send(compact({"events": told}))

    async def next_call(self, method):
        while (call := await self.calls.get())["method"] != method:
            pass
        return call


@pytest.fixture
async def server():
    scripted = ScriptedServer()
    async with serve(scripted.talk, "127.0.0.1", 0) as listener:
        scripted.url = f"127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield scripted


@pytest.fixture
async def client(server):
    async with Client(server.url) as opened:
        yield opened


async def test_an_open_client_knows_the_room_its_id_and_the_server_s_time(client):
    assert (client.state.setting, client.player, client.me) == ("bar", "ada", None)
    assert NOW <= client.now() < NOW + 1_000_000


async def test_a_refusal_is_a_reply_with_its_details(server, client):
    server.answers["roll"] = {"ok": False, "error": "wait", "openAt": 7}
    reply = await client.send(commands.Roll(1))
    assert (reply.ok, reply.error, reply["openAt"]) == (False, "wait", 7)
    with pytest.raises(ValueError, match="refused: wait"):
        reply.read(replies.Thrown)


async def test_a_reply_can_be_read_as_its_type(server, client):
    server.answers["shoot"] = {"hit": True, "points": 3}
    assert (await client.call("shoot", flyer="f1")).read(replies.Shot) == replies.Shot(hit=True, points=3)
    assert (await server.next_call("shoot"))["data"] == {"flyer": "f1"}


async def test_a_call_that_is_never_answered_times_out(client):
    client.timeout = 0.01
    assert (await client.call("drink")).error == "timeout"


async def test_a_ping_is_answered(server, client):
    await server.next_call("me")
    await server.tell({"type": "ping"})
    assert await server.calls.get() == {"id": 4, "method": "time", "data": {}}


async def test_a_lost_socket_fails_its_calls_and_comes_back_as_the_same_player(server, client):
    first = await server.next_call("connect")
    waiting = asyncio.create_task(client.call("drink"))
    await server.next_call("drink")
    await server.sockets[0].close(1012)
    assert (await waiting).error == "offline"
    assert (await server.next_call("connect"))["data"] == first["data"]
    await client.until(lambda: client.online)
    assert (await client.call("time")).ok


async def test_a_frame_in_fragments_is_put_together(server, client):
    await server.sockets[0].send(['{"events":[{"type":"mugs",', '"mugs":9}]}'])
    await client.until(lambda: client.state.bar.mugs == 9)


async def test_a_follower_shares_the_room_and_hears_each_event_once(server, client):
    async with Client(server.url, follow=client) as follower:
        heard = []
        with follower.listening(heard.append):
            await server.tell({"type": "mugs", "mugs": 4}, {"type": "take", "ok": True})
            await follower.until(lambda: len(heard) >= 2)
            await follower.call("time")
        assert follower.state is client.state
        assert sorted(heard, key=repr) == [events.Mugs(4), events.Took(True)]


@pytest.mark.parametrize(("kind", "expected"), [(Event, events.Mugs(4)), (events.Ready, events.Ready(0))])
async def test_events_can_be_awaited_by_kind(server, client, kind, expected):
    first = asyncio.ensure_future(anext(client.events(kind)))
    await client.call("time")
    await server.tell({"type": "mugs", "mugs": 4}, {"type": "ready", "scene": 0})
    assert await first == expected


async def test_a_character_in_a_reply_does_not_undo_a_later_event_of_the_same_frame(server, client):
    walker = views.Walker("ada", "Ada", views.Look(), (1, 1), 1, views.Walk([(1, 1)], 0, 0), mug="full")
    asking = asyncio.create_task(client.call("register", name="Ada"))
    reply = {"id": (await server.next_call("register"))["id"], "ok": True, "player": {"walker": walker}}
    await server.sockets[0].send(compact({"events": [events.Regrouped(act=2, at=5)], "replies": [reply]}))
    await asking
    assert (client.me.act, client.me.mug) == (2, None)


async def test_a_moderator_comes_back_with_the_pass_that_they_were_given(server):
    server.answers["connect"] = {"player": "ada", "moderator": True, "moderatorPass": "given"}
    async with Client(server.url, moderator_secret="0731"):
        await server.next_call("connect")
        await server.sockets[0].close(1012)
        assert (await server.next_call("connect"))["data"]["moderatorPass"] == "given"


async def test_a_full_room_says_so(server):
    server.full = True
    with pytest.raises(ConnectError, match="the room is full"):
        await Client(server.url).open()


async def test_a_wrong_moderator_secret_is_an_error_that_does_not_repeat_it(server):
    with pytest.raises(ConnectError, match="does not accept the moderator secret") as raised:
        await Client(server.url, moderator_secret="hunter2").open()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("localhost:8080", "ws://localhost:8080/ws"),
        ("http://localhost:8080/", "ws://localhost:8080/ws"),
        ("https://party.example/game/#x", "wss://party.example/game/ws"),
        ("ws://[::1]:1/ws", "ws://[::1]:1/ws"),
        ("http://localhost:8080/panel#secret", "ws://localhost:8080/ws"),
    ],
)
def test_the_address_of_the_page_or_of_the_socket_will_do(address, url):
    assert socket_url(address) == url


@pytest.mark.parametrize(
    "address", ["", "ftp://localhost", "http://", "localhost:port", "localhost:99999", "a b", "8080"]
)
def test_anything_else_is_refused(address):
    with pytest.raises(ConnectError, match="is not an address"):
        socket_url(address)


def test_reconnection_is_jittered_bounded_and_slower_for_a_full_room():
    waits = {backoff_s(10_000, None) for _ in range(50)}
    assert len(waits) > 1
    assert max(waits) <= 8
    assert backoff_s(0, None) < backoff_s(0, ROOM_FULL)
