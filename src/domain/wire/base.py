"""What every message on the wire shares."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self, cast

from msgspec import Meta, Struct

Point = tuple[float, float]
Id = Annotated[str, Meta(max_length=64)]
Typed = Annotated[str, Meta(max_length=1000)]
Key = Annotated[str, Meta(min_length=1, max_length=128)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Message(Struct, rename="camel"):
    """Fields are camelCase on the wire. Every `…At`, `since` and `until` is server time in Unix ms."""


class Command(Message, tag_field="method", gc=False):
    """An order. Its tag is the method's name and its fields are the call's `data`."""


class Event(Message, tag_field="type"):
    """Something that happened. Always delivered, in order."""

    def apply(self, state: Any) -> None:
        """Bring a snapshot up to date, in place. A passing effect changes nothing."""


class View(Message):
    """What a mechanic shows as fields of the snapshot itself, when `views[name]` would be too large to send whole."""

    def counters(self, before: Any) -> Iterable["Counter"]:
        """What brings a screen up to date, if it has the view `before`. That is None when the room has just opened."""
        return ()

    @classmethod
    def of(cls, state: object) -> Self:
        """A snapshot, typed so that these fields of it can be read."""
        return cast(Self, state)


class Counter(Event, View):
    """An event that carries a whole value, so a frame holds only the latest of its type.

    It is sent at most once in `every_ms`. `merges` names a dict field that holds only the entries that changed, so that
    a frame gathers them.
    """

    merges: ClassVar[str | None] = None
    every_ms: ClassVar[int] = 0

    def counters(self, before: Any) -> Iterable["Counter"]:
        return (self,)

    def apply(self, state: Any) -> None:
        """Unless a counter says otherwise, its fields are the snapshot's."""
        for name in self.__struct_fields__:
            setattr(state, name, getattr(self, name))


class Transition(Command):
    """A step of the story that a worker submits once it is due. It applies only if it is still due."""

    @property
    def key(self) -> str:
        """The same for every offer of this step."""
        raise NotImplementedError

    @property
    def kind(self) -> str:
        """Its label in the metrics."""
        raise NotImplementedError

    @property
    def cause(self) -> Command | None:
        """The player's call that makes it due. None if it leads to another act, which the moderator orders."""
        return None


class Refused(Exception):
    """A call that makes no sense now. Raised before anything has changed."""

    def __init__(self, error: str, **details: int | str) -> None:
        super().__init__(error)
        self.error = error
        self.details = details


def name_of(kind: type[Message]) -> str:
    """A call's method, or an event's type."""
    return str(kind.__struct_config__.tag)
