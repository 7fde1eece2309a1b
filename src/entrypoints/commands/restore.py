"""`hellowin restore`."""

import asyncio
import os
from typing import BinaryIO

import click

from ...application.errors import StartupError
from ..backups import restoring
from ..backups.file import read
from ..backups.taking import take_wiped
from ..settings import load_settings
from .numbers import Whole
from .room_option import room_option


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--before-round", type=Whole(1, 10**9), help="In place of a FILE, undo the wipe that began this round.")
@room_option
def restore(file: BinaryIO | None, before_round: int | None, code: str | None) -> None:
    """Put back the rooms and gardens that a backup holds.

    Stop the game first. What is replaced is saved in the data folder. A FILE of `-` is standard input.
    """
    settings = load_settings(os.environ)
    if file and not before_round:
        backups = [it for it in read(file, getattr(file, "name", "-")) if code in (None, it.room_id)]
        if not backups:
            raise StartupError(f"That backup has no room {code}. Nothing was changed.")
    elif before_round and not file:
        backups = asyncio.run(take_wiped(settings, before_round, code))
    else:
        raise click.UsageError("Give either a FILE or --before-round.")
    asyncio.run(restoring.restore(settings, backups, click.echo))
