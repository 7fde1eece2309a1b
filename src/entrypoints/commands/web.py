"""`hellowin web`."""

import click

from .. import hosting
from .options import host_option, lan_option, listener_for, port_option, role_settings, workers_option


@click.command()
@host_option
@port_option
@lan_option
@workers_option
def web(host: str, port: int, lan: bool, workers: int) -> None:
    """Serve pages and sockets only. Needs Redis."""
    settings = role_settings("web")
    hosting.host(settings, listener_for(settings, host, port, lan=lan), workers, frozenset(["web"]))
