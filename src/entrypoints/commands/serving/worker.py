"""`hellowin worker`."""

import click

from .options import host_option, metrics_port_option, run_background_role


@click.command()
@host_option
@metrics_port_option
def worker(host: str, metrics_port: int | None) -> None:
    """Carry out transitions and settle gardens. Needs Redis."""
    run_background_role("worker", host, metrics_port)
