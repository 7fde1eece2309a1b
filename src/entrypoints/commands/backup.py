"""`hellowin backup`."""

import asyncio
import os
import sys
from pathlib import Path

import click

from ...application.errors import StartupError
from ..backups.file import encode, save
from ..backups.taking import describe, take
from ..settings import load_settings
from .room_option import room_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@room_option
def backup(file: Path, force: bool, code: str | None) -> None:
    """Save every room and its gardens in one file.

    The game may be running. A FILE of `-` is standard output.
    """
    piped = str(file) == "-"
    if not (piped or force) and file.exists():
        raise StartupError(f"{file} exists. Choose another name, or add --force to replace it.")
    taken = asyncio.run(take(load_settings(os.environ), code))
    if piped:
        sys.stdout.buffer.write(encode(taken))
        sys.stdout.buffer.flush()
    else:
        save(taken, file)
    click.echo(f"Saved {describe(taken)}, to {'standard output' if piped else file}.", err=piped)
