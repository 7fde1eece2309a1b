"""`hellowin backup`."""

import asyncio
import os
import sys
from pathlib import Path

import click

from ....adapters.whole_file import drop_drafts, written_whole
from ....application.backups.contents import Backup, describe, encode
from ....application.backups.taking import take
from ....application.errors import StartupError
from ....settings.variables import Settings, load_settings
from ...server.preflight import check_first_room, open_stores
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
    taken = asyncio.run(take_backup(load_settings(os.environ), code))
    if piped:
        sys.stdout.buffer.write(encode(taken))
        sys.stdout.buffer.flush()
    else:
        _save(taken, file)
    click.echo(f"Saved {describe(taken)}, to {'standard output' if piped else file}.", err=piped)


async def take_backup(settings: Settings, code: str | None = None) -> Backup:
    async with open_stores(settings) as stores:
        if not code:
            await check_first_room(settings, stores)
        return await take(stores, code)


def _save(taken: Backup, path: Path) -> None:
    try:
        drop_drafts(path.parent, of=path.name)
        with written_whole(path) as draft:
            draft.write_bytes(encode(taken))
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error
