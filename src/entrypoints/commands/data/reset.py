"""`hellowin reset`."""

import os

import click

from ....adapters.processes.control import find_server
from ....settings.variables import load_settings
from ..numbers import Whole
from .room_option import room_option


@click.command()
@click.option("--round", "ending", type=Whole(1, 10**9), help="Reset only if this round is still on.")
@room_option
def reset(ending: int | None, code: str | None) -> None:
    """Start the running game's story over. Players and scores stay."""
    server = find_server(load_settings(os.environ).folder).in_room(code)
    before = server.state().round
    server.call("reset", round=ending or before)
    after = server.state().round
    click.echo(f"Round {after} has begun." if after != before else f"Nothing to do: the room is in round {after}.")
