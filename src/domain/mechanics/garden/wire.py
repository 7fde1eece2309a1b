"""What passes between the gardens and the room, and what the room tells of them."""

from hellowin.mechanic import Command, Event, Message


class OpenGarden(Command, tag="garden.open"):
    """Ask whether the caller may have a garden. One that is played takes a place in the room, which bounds them."""

    playing: bool = True


class GardenOpened(Message):
    """`since` is when the player first looked at their garden."""

    since: int


class GardenEffect(Command, tag="garden.effect"):
    """What a garden does to the room: a firework, news of a grant of `candy`, or else a change of costume.

    It applies only in the same wipe `epoch` and with a `serial` above the player's last, so a repeat does nothing.
    """

    player: str
    epoch: int
    serial: int
    firework: bool = False
    costume: str | None = None
    candy: int = 0


class Firework(Event, tag="firework"):
    """Someone set off a firework from their garden."""

    walker: str


class CandyGiven(Event, tag="candy"):
    """The moderator put candy in your garden, or took a grant back if `amount` is negative."""

    amount: int
