"""Starting each server on the rig's one core, opening its rooms, and joining them."""

import asyncio
import json
import os
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from ops.bench.support.rig import Rig
from ops.bench.versus.players import ColyseusGuest, HellowinGuest, HellowinModerator, Player
from tests.support.processes import SECRET, Process, Server, free_port, listens

COLYSEUS = Path(__file__).with_name("colyseus")
SCENE_CHANGE_S = 1.5


class GameServer(Protocol):
    joins_at_once: int

    async def open_room(self, number: int) -> str:
        """Bring a room to where clicks count. Returns what `join` knows it by."""

    async def join(self, room: str, number: int) -> Player: ...


class Hellowin:
    joins_at_once = 500

    def __init__(self, server: Server) -> None:
        self._port, self._socket_port = server.port, server.get("/api/socket").json()["port"] or server.port

    async def open_room(self, number: int) -> str:
        path = f"/r/{(await _post(self._port, '/api/rooms', SECRET))['code']}" if number else ""
        url = f"ws://127.0.0.1:{self._socket_port}{path}/ws"
        moderator = await HellowinModerator.join(url, -1)
        await asyncio.sleep(SCENE_CHANGE_S)
        moderator.transport.disconnect()
        return url

    async def join(self, room: str, number: int) -> Player:
        return await HellowinGuest.join(room, number)


class Colyseus:
    joins_at_once = 50  # it gives up a seat that is not taken soon

    def __init__(self, rig: Rig) -> None:
        self._port = free_port()
        node = next(COLYSEUS.glob("node_modules/node-linux-*/bin/node"), None)
        if node is None:
            raise SystemExit("Colyseus is not installed. `make versus` installs it.")
        env = os.environ | {"PORT": str(self._port), "NODE_ENV": "production"}
        server = rig.start(Process([node, COLYSEUS / "server.js"], rig.folder / "colyseus.log", env))
        server.wait_until(partial(listens, self._port), "Colyseus")

    async def open_room(self, number: int) -> str:
        seat = await _post(self._port, "/matchmake/create/patch")
        await self._take(seat, -1)  # an empty room would be closed
        return str(seat["roomId"])

    async def join(self, room: str, number: int) -> Player:
        return await self._take(await _post(self._port, f"/matchmake/joinById/{room}"), number)

    async def _take(self, seat: dict[str, str], number: int) -> Player:
        path = f"{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
        return await ColyseusGuest.join(f"ws://127.0.0.1:{self._port}/{path}", number)


SERVERS: dict[str, Callable[[Rig], GameServer]] = {
    "colyseus": Colyseus,
    "default": lambda rig: Hellowin(rig.serve()),
    "default-redis": lambda rig: Hellowin(rig.serve(redis=True)),
    "one-port": lambda rig: Hellowin(rig.serve("--socket-port", "off")),
}

_without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))


async def _post(port: int, path: str, secret: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {secret}"} if secret else {})
    request = urllib.request.Request(f"http://127.0.0.1:{port}{path}", b"{}", headers)
    return await asyncio.to_thread(lambda: json.load(_without_proxy.open(request, timeout=20)))
