"""Run by the installed wheel's own Python, away from the checkout: serve the game, load it and click a pumpkin."""

import asyncio
import os
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

from hellowin.client import Client, commands


async def click_once(url: str) -> int:
    async with Client(url) as player:
        await player.send(commands.Register("Wheel"))
        await player.send(commands.Click("pumpkin-1"))
        await asyncio.wait_for(player.until(lambda: player.state.total), 60)
        return player.state.total


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, direct = f"http://127.0.0.1:{port}", urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command = [Path(sys.executable).with_name("hellowin"), "serve", "--port", str(port)]
    environment = os.environ | {"HELLOWIN_SCENE_STAGE_MAX": "4"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            assert b"is up" in server.stdout.readline()
            for path in ("/", "/panel", "/screen", "/static/js/field/field.js", "/static/css/base.css"):
                assert direct.open(url + path, timeout=60).read()
            assert asyncio.run(click_once(url)) == 1
        finally:
            server.terminate()
    print("The installed wheel served its pages and counted a click.")


if __name__ == "__main__":
    main()
