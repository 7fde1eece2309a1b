"""`hellowin serve`."""

import dataclasses
import os
import sys
import tempfile

import click
import msgspec

from ....application.errors import StartupError
from ....settings.variables import load_settings
from ...composition.services import Role
from ...server import hosting
from ...server.demo import lead_demo
from .options import host_option, lan_option, listener_for, port_option, socket_port_option, workers_option

EVERY_ROLE: frozenset[Role] = frozenset(["web", "ticker", "worker"])


@click.command()
@host_option
@port_option
@socket_port_option
@lan_option
@workers_option
@click.option("--demo", is_flag=True, help="Play a five-minute evening with bots and the autopilot, and keep nothing.")
@click.option("--reload", is_flag=True, help="Start again when a mechanic, a policy, a page or the show is saved.")
def serve(host: str, port: int, socket_port: int | None, lan: bool, workers: int, demo: bool, reload: bool) -> None:
    """Run the whole game."""
    if reload:
        from ...server.reloading import serve_and_reload  # other servers are spared the watcher's import

        serve_and_reload([it for it in sys.argv[1:] if it != "--reload"], os.environ)
        return
    settings = load_settings(os.environ)
    listener = listener_for(settings, host, port, socket_port, lan=lan)
    if workers > 1 and (demo or settings.redis_url is None):
        raise StartupError("--workers above 1 needs Redis: set HELLOWIN_REDIS_URL, and leave out --demo.")
    if not demo:
        hosting.host(settings, listener, workers, EVERY_ROLE)
        return
    with tempfile.TemporaryDirectory(prefix="hellowin-demo-") as folder:
        settings = msgspec.structs.replace(settings, data_dir=folder, redis_url=None, garden_redis_urls=())
        hosting.host(settings, dataclasses.replace(listener, folder=settings.folder), workers, EVERY_ROLE, lead_demo)
