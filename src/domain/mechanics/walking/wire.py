"""The call to walk."""

from typing import Annotated

from msgspec import Meta

from hellowin.mechanic import Command

Coordinate = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


class Move(Command, tag="move"):
    """Walk to a point, which is clamped to where characters may stand."""

    x: Coordinate
    y: Coordinate
