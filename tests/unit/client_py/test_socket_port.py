"""Which port the client ends up on, against servers that only stand in for the game."""

import asyncio
import json
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from hellowin.client import socket_port


@pytest.fixture
async def ports():
    """`greeting` is what the sockets' own port says first. `heard` gets each message, with the port that heard it."""
    it = SimpleNamespace(greeting='{"proof":"right"}', heard=asyncio.Queue(), offer={})

    def port_of(server):
        return server.sockets[0].getsockname()[1]

    async def listen(socket, name="pages"):
        with suppress(ConnectionClosed):
            async for message in socket:
                it.heard.put_nowait((name, message))

    async def greet(socket):
        if it.greeting and socket.subprotocol:
            await socket.send(it.greeting)
        await listen(socket, "own")

    def answer(connection, request):
        offer = {"port": port_of(it.own), "pagesPort": port_of(pages), "challenge": "c", "proof": "right"}
        return connection.respond(200, json.dumps(offer | it.offer)) if request.path == "/api/socket" else None

    async with AsyncExitStack() as running:
        it.own = await running.enter_async_context(serve(greet, "127.0.0.1", 0, subprotocols=["c"]))
        pages = await running.enter_async_context(serve(listen, "127.0.0.1", 0, process_request=answer))
        it.url = f"ws://127.0.0.1:{port_of(pages)}/ws"
        yield it
    socket_port.forget()


async def who_hears(ports):
    socket = await socket_port.dial(ports.url, print)
    socket.send(b"secret")
    name, _ = await ports.heard.get()
    socket.close()
    return name


async def test_a_port_that_proves_itself_is_used(ports, monkeypatch):
    monkeypatch.setattr(socket_port, "HEAD_START_S", 60)
    assert await who_hears(ports) == "own"


@pytest.mark.parametrize("greeting", ['{"proof":"wrong"}', "{}", None], ids=["another server", "no proof", "mute"])
async def test_a_port_that_does_not_prove_itself_is_told_nothing(ports, greeting):
    ports.greeting = greeting
    assert await who_hears(ports) == "pages"
    ports.own.close()
    await ports.own.wait_closed()
    assert ports.heard.empty()


async def test_a_client_that_came_through_a_tunnel_stays_in_it(ports):
    ports.offer = {"pagesPort": 1}
    assert await who_hears(ports) == "pages"
