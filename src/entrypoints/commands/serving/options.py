"""What the serving commands share."""

import asyncio
import dataclasses
import ipaddress
import os

import click

from ....adapters.networks.addresses import Listener
from ....application.errors import StartupError
from ....settings.variables import Settings, load_settings
from ...composition.logs import configure_logging
from ...composition.services import Role
from ...server.preflight import check_port, check_stores, warn_of_doubts
from ...server.process import ProcessSpec
from ..numbers import Whole


def _address(_context: click.Context, _option: click.Parameter, text: str) -> str:
    try:
        return "127.0.0.1" if text.lower() == "localhost" else str(ipaddress.ip_address(text.strip("[] ")))
    except ValueError:
        raise click.BadParameter("give an IP address of this machine, such as 127.0.0.1 or 0.0.0.0") from None


def _socket_port(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
    """0 leaves the choice to the system, and None is no port."""
    if text is None:
        return 0
    try:
        return None if text.strip().lower() == "off" else int(PORT.convert(text, option, context))
    except click.BadParameter:
        raise click.BadParameter("give a port from 1 to 65535, or off") from None


PORT = Whole(1, 65535)
host_option = click.option("--host", default="127.0.0.1", callback=_address, help="The address to listen on.")
port_option = click.option("--port", default=8080, type=PORT, help="The port to listen on.")
lan_option = click.option("--lan", is_flag=True, help="Listen on every address, so that phones can join.")
workers_option = click.option("--workers", default=1, type=Whole(1, 64), help="Web processes; more need Redis.")
socket_port_option = click.option(
    "--socket-port",
    metavar="N|off",
    callback=_socket_port,
    help="The sockets' own port. By default a free one.",
)
metrics_port_option = click.option("--metrics-port", type=PORT, help="Serve this process's /metrics on this port.")


def listener_for(settings: Settings, host: str, port: int, socket_port: int | None, *, lan: bool) -> Listener:
    if socket_port == port:
        raise StartupError("--socket-port must differ from --port.")
    listener = Listener("0.0.0.0" if lan else host, port, settings.public_url, socket_port, settings.folder)
    if socket_port == 0 and listener.has_proxy:  # which could not know of a port that is picked anew at each start
        return dataclasses.replace(listener, socket_port=None)
    return listener


def role_settings(role: Role) -> Settings:
    settings = load_settings(os.environ)
    if settings.redis_url is None:
        raise StartupError(f"`hellowin {role}` needs HELLOWIN_REDIS_URL. Without Redis, run `hellowin serve`.")
    return settings


def background_spec(role: Role, host: str, metrics_port: int | None) -> ProcessSpec:
    settings = role_settings(role)
    configure_logging(settings)
    warn_of_doubts(settings)
    if metrics_port:
        check_port(host, metrics_port, "--metrics-port")
    settings = settings.with_secret(asyncio.run(check_stores(settings)))
    address = (host, metrics_port) if metrics_port else None
    return ProcessSpec(settings, frozenset([role]), metrics_address=address)
