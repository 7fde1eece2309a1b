"""What every message on the wire shares."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, Struct, structs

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


class Counter(Event):
    """An event that carries a whole value, so a frame holds only the latest of its type.

    `merges` names a dict field that holds only the entries that changed, so that a frame gathers them.
    """

    merges: ClassVar[str | None] = None
    every_ms: ClassVar[int] = 0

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


Filled = TypeVar("Filled", bound=Message)


def name_of(kind: type[Message]) -> str:
    """A call's method, or an event's type."""
    return str(kind.__struct_config__.tag)


def fill(kind: type[Filled], offered: Mapping[str, Any], /, **own: Any) -> Filled:
    """A message from the engine's `own` fields and those that mechanics `offered`.

    What it has no field for goes into its `more`, if it has one. What nobody gave is zero or null.
    """
    names, blanks = _layout(kind)
    if offered.keys() <= names:
        return kind(**{**blanks, **offered, **own})
    known = {name: value for name, value in offered.items() if name in names}
    if "more" in names:
        known["more"] = {name: value for name, value in offered.items() if name not in names}
    return kind(**{**blanks, **known, **own})


@cache
def _layout(kind: type[Message]) -> tuple[frozenset[str], dict[str, int | None]]:
    required = (field for field in structs.fields(kind) if field.required)
    return frozenset(kind.__struct_fields__), {field.name: 0 if field.type is int else None for field in required}
