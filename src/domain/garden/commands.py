"""The calls that a client can make on a garden, and what they answer."""

from typing import Annotated

from msgspec import Meta

from ..wire.base import Command, Count, Id, Key, Message
from .actions import PrivateAction, VisibleAction
from .catalogue import Catalogue
from .rules import Garden

MAX_BATCH_COMMANDS = 100
MAX_GRANT = 1_000_000


class GetGarden(Command, tag="garden.state"):
    """Ask for your garden and the catalogue. Answers `wait` for up to 2 s while a worker settles your batches."""


class SubmitBatch(Command, tag="garden.submit"):
    """Store the next batch for a worker to settle. An identical repeat is ok and does nothing.

    With the garden's `wipes`, a batch that a wipe has overtaken is refused, and never reaches the next party's garden.
    """

    revision: Count
    batch: Count
    commands: Annotated[list[PrivateAction], Meta(max_length=MAX_BATCH_COMMANDS)]
    wipes: Count | None = None


class RunNow(Command, tag="garden.now"):
    """Run one command at once, after every stored batch. The same key runs once."""

    key: Key
    command: PrivateAction | VisibleAction


class GrantCandy(Command, tag="garden.grant"):
    """Give a player candy. The same key grants that player once."""

    player: Id
    candy: Annotated[int, Meta(ge=1, le=MAX_GRANT)]
    key: Key


class RevokeGrant(Command, tag="garden.revoke"):
    """Take back the grant with this key, or as much of it as the player has left. A repeat takes nothing more."""

    player: Id
    key: Key


ModeratorCall = GrantCandy | RevokeGrant
"""Names the player whose garden it changes."""

GardenCall = GetGarden | SubmitBatch | RunNow | ModeratorCall


class GardenState(Message):
    garden: Garden
    catalogue: Catalogue


class GardenNow(Message):
    garden: Garden


class GrantRevoked(Message):
    """`candy` is how much was taken back."""

    candy: int
