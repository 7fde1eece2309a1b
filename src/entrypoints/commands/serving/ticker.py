"""`hellowin ticker`."""

import click

from .options import host_option, metrics_port_option, run_background_role


@click.command()
@host_option
@metrics_port_option
def ticker(host: str, metrics_port: int | None) -> None:
    """Hold the room and be its only writer, or stand by to. Needs Redis."""
    run_background_role("ticker", host, metrics_port)
