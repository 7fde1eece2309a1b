"""`hellowin ticker`."""

import click

from ...server.hosting import host_ticker
from .options import background_spec, host_option, metrics_port_option


@click.command()
@host_option
@metrics_port_option
def ticker(host: str, metrics_port: int | None) -> None:
    """Hold the room and be its only writer, or stand by to. Needs Redis."""
    host_ticker(background_spec("ticker", host, metrics_port))
