"""The option by which a command takes a room."""

import click

from ....application.rooms.codes import read_code


def _code(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    _server, in_address, path = text.partition("/r/")
    typed = path.partition("/")[0] if in_address else text
    if "/" not in typed and (code := read_code(typed)):
        return code
    raise click.BadParameter("give a room's code or its address")


room_option = click.option("--room", "code", metavar="CODE", callback=_code, help="Only the room with this code.")
