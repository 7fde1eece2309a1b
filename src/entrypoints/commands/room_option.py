"""The option by which a command takes a room."""

import click

from ...application.rooms.codes import read_code


def _code(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not read_code(text):
        raise click.BadParameter("give a room's code")
    return text and read_code(text)


room_option = click.option("--room", "code", metavar="CODE", callback=_code, help="Only the room with this code.")
