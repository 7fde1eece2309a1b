"""What a server prints once it is up."""

import sys
from contextlib import suppress

import click
import segno

from .addresses import Listener


def print_banner(listener: Listener, generated_secret: str | None) -> None:
    """A secret that the operator chose is never printed, so that it cannot end up in their logs."""
    own, join = listener.own_url, listener.join_url()
    click.echo("Hellowin is up.")
    click.echo(f"  Play:       {join or own}")
    click.echo(f"  Panel:      {own}/panel#{generated_secret or '<your HELLOWIN_MODERATOR_SECRET>'}")
    click.echo(f"  Projector:  {own}/screen")
    if join is None:
        click.echo("Only this machine can join. For phones, use --lan or set HELLOWIN_PUBLIC_URL.")
    else:
        with suppress(UnicodeEncodeError):  # a terminal with no block characters
            segno.make_qr(join).terminal(compact=True, border=2)
    sys.stdout.flush()
