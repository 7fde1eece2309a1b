"""`hellowin secret`."""

import asyncio
import os
import secrets

import click

from ....application.errors import DamagedStore, StartupError, StoreError
from ....settings.variables import Settings, load_settings
from ...composition.backends import backend_for


@click.command()
@click.option("--renew", is_flag=True, help="Replace it with a new one, which holds once the server is restarted.")
@click.option("--data-dir", metavar="FOLDER", help="Use the room in this folder, whatever the settings say.")
def secret(renew: bool, data_dir: str | None) -> None:
    """Show the generated moderator secret, which signs in to the panel."""
    settings = load_settings({"HELLOWIN_DATA_DIR": data_dir} if data_dir else os.environ)
    if settings.moderator_secret:
        raise StartupError("The secret is your own HELLOWIN_MODERATOR_SECRET. Read or change it where you set it.")
    if not settings.redis_url and not (settings.folder / "room.sqlite").exists():
        raise StartupError(f"There is no room in {settings.folder}. Run `hellowin serve` first, or give --data-dir.")
    try:
        click.echo(asyncio.run(_kept_secret(settings, renew=renew)))
    except DamagedStore as error:  # which a Redis that was never played on also is
        raise StartupError("The store has no whole room. `hellowin serve` makes one, or names the damage.") from error
    if renew:
        click.echo("Restart the server now. Until then it accepts the old secret, and not this one.", err=True)


async def _kept_secret(settings: Settings, *, renew: bool) -> str:
    async with backend_for(settings, create=False) as backend:
        if not renew:
            return backend.secret
        fresh = secrets.token_urlsafe(18)
        try:
            await backend.storage.replace_secret(fresh)
        except StoreError as error:
            raise StartupError(f"Cannot renew the secret: {error}") from error
        return fresh
