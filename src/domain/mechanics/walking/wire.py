"""The call to walk, and the reply to any call that sends a character somewhere."""

from typing import Annotated

from msgspec import Meta

from ...wire.base import Command, Message
from ...wire.views import Walk

Coordinate = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


class Move(Command, tag="move"):
    """Walk to a point, which is clamped to where characters may stand."""

    x: Coordinate
    y: Coordinate


class Walking(Message):
    walk: Walk
