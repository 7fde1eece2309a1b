"""`hellowin gardens`: move the gardens to another list of servers."""

from pathlib import Path

import click

from ...application.errors import StartupError
from ..gardens import move_gardens


def _addresses(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    addresses = text.replace(",", " ").split()
    if not addresses:
        raise click.BadParameter("name at least one server")
    return addresses


@click.command()
@click.option("--from", "old", required=True, callback=_addresses, metavar="URLS", help="Where the gardens are.")
@click.option("--to", "new", required=True, callback=_addresses, metavar="URLS", help="Where they are to be.")
@click.option("--redis-url", envvar="HELLOWIN_REDIS_URL", show_envvar=True, help="The room's own Redis, if it has one.")
@click.option(
    "--data-dir",
    envvar="HELLOWIN_DATA_DIR",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    default="data",
    help="The room's data folder, if it has no Redis.",
)
@click.option("--force", is_flag=True, help="Go on without the gardens of a server that is lost for good.")
def gardens(old: list[str], new: list[str], redis_url: str | None, data_dir: Path, force: bool) -> None:
    """Move the gardens to another list of Redis servers.

    URLS is a comma-separated list, as in HELLOWIN_GARDEN_REDIS_URLS, or `sqlite` for the data folder.
    Stop the game first. If the move is interrupted, run the same command again.
    """
    try:
        moved = move_gardens(data_dir, old, new, redis_url, force=force)
    except StartupError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Moved {moved} gardens. Start the game with the new list in HELLOWIN_GARDEN_REDIS_URLS.")
