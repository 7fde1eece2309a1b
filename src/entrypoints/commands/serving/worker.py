"""`hellowin worker`."""

import click

from ...server.process import run_process
from .options import background_spec, host_option, metrics_port_option


@click.command()
@host_option
@metrics_port_option
def worker(host: str, metrics_port: int | None) -> None:
    """Carry out transitions and settle gardens. Needs Redis."""
    run_process(background_spec("worker", host, metrics_port))
