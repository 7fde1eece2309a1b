"""`hellowin web`."""

import click

from ...server import hosting
from .options import (
    host_option,
    lan_option,
    listener_for,
    port_option,
    role_settings,
    socket_port_option,
    workers_option,
)


@click.command()
@host_option
@port_option
@socket_port_option
@lan_option
@workers_option
def web(host: str, port: int, socket_port: int | None, lan: bool, workers: int) -> None:
    """Serve pages and sockets only. Needs Redis."""
    settings = role_settings("web")
    hosting.host(settings, listener_for(settings, host, port, socket_port, lan=lan), workers, frozenset(["web"]))
