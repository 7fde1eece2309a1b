"""What every message on the wire shares."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

Point = tuple[float, float]
Id = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Message(Struct, rename="camel"):
    """Fields are camelCase on the wire. Every `…At`, `since` and `until` is server time in Unix ms."""


class Command(Message, tag_field="method", gc=False):
    """An order. Its tag is the method's name and its fields are the call's `data`."""


class Event(Message, tag_field="type"):
    """Something that happened. Always delivered, in order."""


class Counter(Event):
    """An event that carries a whole value, so a frame holds only the latest of its type.

    `merges` names a dict field that holds only the entries that changed, so that a frame gathers them.
    """

    merges: ClassVar[str | None] = None


class Refused(Exception):
    """A call that makes no sense now. Raised before anything has changed."""

    def __init__(self, error: str, **details: int | str) -> None:
        super().__init__(error)
        self.error = error
        self.details = details
