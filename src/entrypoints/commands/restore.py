"""`hellowin restore`."""

import asyncio
import os
from typing import BinaryIO

import click

from ..backups import restoring
from ..backups.file import read
from ..backups.taking import take_wiped
from ..settings import load_settings
from .numbers import Whole


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--before-round", type=Whole(1, 10**9), help="In place of a FILE, undo the wipe that began this round.")
def restore(file: BinaryIO | None, before_round: int | None) -> None:
    """Replace the room and the gardens with a backup.

    Stop the game first. What is replaced is saved in the data folder. A FILE of `-` is standard input.
    """
    settings = load_settings(os.environ)
    if file and not before_round:
        backup = read(file, getattr(file, "name", "-"))
    elif before_round and not file:
        backup = asyncio.run(take_wiped(settings, before_round))
    else:
        raise click.UsageError("Give either a FILE or --before-round.")
    asyncio.run(restoring.restore(settings, backup, click.echo))
