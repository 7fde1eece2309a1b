"""`hellowin gardens`: move the gardens to another list of servers."""

import asyncio
import os

import click

from ....adapters.gardens.sqlite_shard import ADDRESS as SQLITE
from ....application.backups.taking import entry_of
from ....application.errors import StartupError, StoreError
from ....settings.variables import Settings, load_settings
from ...composition.backends import backend_for
from ...composition.gardens import move_gardens
from .room_option import room_option


def _addresses(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    addresses = text.replace(",", " ").split()
    if not addresses:
        raise click.BadParameter("name at least one server")
    return addresses


async def _check_room(settings: Settings, code: str) -> None:
    """Raises `StartupError` unless a room has this code. It does not open the gardens, which may be in mid-move."""
    try:
        async with backend_for(settings, create=False) as backend:
            await entry_of(backend.directory, code)
    except StoreError as error:
        raise StartupError(str(error)) from error


@click.command()
@click.option("--from", "old", required=True, callback=_addresses, metavar="URLS", help="Where the gardens are.")
@click.option("--to", "new", required=True, callback=_addresses, metavar="URLS", help="Where they are to be.")
@click.option("--force", is_flag=True, help="Go on without the gardens of a server that is lost for good.")
@room_option
def gardens(old: list[str], new: list[str], force: bool, code: str | None) -> None:
    """Move every room's gardens to another list of Redis servers.

    URLS is a comma-separated list, as in HELLOWIN_GARDEN_REDIS_URLS, or `sqlite` for the data folder.
    With --room, --from is still the game's whole list, and the other rooms' gardens stay where they are.
    Stop the game first, and keep its HELLOWIN_REDIS_URL or HELLOWIN_DATA_DIR set.
    If the move is interrupted, run the same command again.
    """
    settings = load_settings(os.environ)
    if SQLITE in new and (settings.redis_url or len(new) > 1):  # no setting could start a game on such a list
        raise click.BadParameter(f"`{SQLITE}` must stand alone, and only without HELLOWIN_REDIS_URL", param_hint="--to")
    if code and force:
        raise click.BadParameter("a lost server concerns every room, so leave out --room", param_hint="--force")
    if code:
        asyncio.run(_check_room(settings, code))
    moved, listed = move_gardens(settings.folder, old, new, settings.redis_url, force=force, room=code)
    setting = "no HELLOWIN_GARDEN_REDIS_URLS"
    if SQLITE not in listed:
        setting = f"HELLOWIN_GARDEN_REDIS_URLS={','.join(listed)} (with any passwords)"
    click.echo(f"Moved {moved} gardens. Start the game with {setting}.")
