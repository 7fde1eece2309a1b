"""The call and the event of an emote."""

from typing import Literal

from hellowin.mechanic import Command, Event

Emoji = Literal["🎃", "👻", "😱", "😂", "❤️", "👏", "🍻", "🔥"]


class Emote(Command, tag="emote"):
    """Show an emoji from the tray over your character."""

    emoji: Emoji


class Emoted(Event, tag="emote"):
    """A character showed an emoji."""

    walker: str
    emoji: str
