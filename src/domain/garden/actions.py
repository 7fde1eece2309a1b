"""What a player can do in a garden."""

from typing import Annotated

from msgspec import Meta

from ..wire.base import Count, Id, Message

Moment = Annotated[int, Meta(ge=0, lt=2**53)]


class Action(Message, tag_field="type", gc=False):
    """Its tag is the command's `type` on the wire."""


class Plant(Action, tag="plant"):
    plot: Count
    seed: Id
    at: Moment


class Water(Action, tag="water"):
    plot: Count
    at: Moment


class Harvest(Action, tag="harvest"):
    plot: Count
    at: Moment


class Buy(Action, tag="buy"):
    item: Id
    at: Moment


class Wear(Action, tag="wear"):
    """Put on an item that you own. Null takes it off."""

    item: Id | None


class LightFirework(Action, tag="firework"):
    """Pay for a firework over everyone's field."""


PrivateAction = Plant | Water | Harvest | Buy
"""Touches nothing but the garden, so it can wait in a batch."""

VisibleAction = Wear | LightFirework
"""Seen by the room, so it runs at once."""
