"""A show: the acts of an evening, its words and its looks. It is data, read from a file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar, cast

from msgspec import Meta, Struct, defstruct

from ...wire.parts import Setting
from .problem import Problem

Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,31}(?!\n)$")]
Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}(?!\n)$")]
Phrase = Annotated[str, Meta(max_length=300)]
Words = dict[str, str]
Value = TypeVar("Value")
MOST_ACTS = 60
SHOW_VIEW = "show"  # the name under which the snapshot's `views` has a show's title and looks


class WiFi(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=32)]
    password: Annotated[str, Meta(max_length=64)] = ""
    hidden: bool = False


class Act(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One part of the evening. `docs/hosts/shows.md` explains each field."""

    name: Name
    backdrop: Setting = "night"
    mechanics: dict[Name, dict[str, Any]] = {}
    finale: bool = False
    share: Annotated[float, Meta(ge=0, le=1000)] = 10
    headroom: Annotated[float, Meta(ge=1, le=5)] = 2
    seconds: Annotated[int, Meta(ge=10, le=600)] | None = None
    from_minutes: Annotated[int, Meta(ge=0, le=30)] = 0
    opening: Name | None = None
    closing: Name | None = None
    reveal: bool = False
    scenery: Annotated[dict[Name, Name], Meta(max_length=10)] = {}

    @property
    def opening_line(self) -> str:
        return self.opening or self.name

    @property
    def indoors(self) -> bool:
        return self.backdrop == "bar"


class Show(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The last act is the ending. `lines` says for how many ms the owl speaks each of its lines.

    `words` has only the show's own phrases: the rest are those of the shipped show that it is `based_on`.
    On the wire, the acts before the finale are numbered as scenes, and the rest as steps of one final scene.
    Mechanics add `own_fields`, by way of `show_with`.
    """

    own_fields: ClassVar[tuple["ShowField[Any]", ...]] = ()

    title: Annotated[str, Meta(min_length=1, max_length=80)]
    based_on: Name = "classic"
    theme: Literal["classic", "family", "party"] = "classic"
    accent: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}(?!\n)$")] | None = None
    welcome: Phrase = ""
    closing: Phrase = ""
    challenges: tuple[Name, ...] | None = None  # the kinds that are woven in when a length is set; None for all
    logo: bytes = b""  # a PNG
    wifi: WiFi | None = None
    words: Annotated[dict[Language, dict[str, Phrase]], Meta(max_length=20)] = {}
    acts: Annotated[tuple[Act, ...], Meta(min_length=2, max_length=MOST_ACTS)]
    lines: dict[Name, Annotated[int, Meta(ge=500, le=60_000)]] = {}

    @property
    def final_scene(self) -> int:
        return next((index for index, act in enumerate(self.acts) if act.finale), len(self.acts) - 1)

    def numbers_of(self, index: int) -> tuple[int, int | None]:
        """An act's scene and step."""
        final = self.final_scene
        return (index, None) if index < final else (final, index - final)

    def find(self, name: str, scene: int, step: int | None) -> int:
        """Where a room that was stored under another show goes on: the nearest act of that name, or else by number."""
        index = min(scene, self.final_scene) if step is None else min(self.final_scene + step, len(self.acts) - 1)
        namesakes = [other for other, act in enumerate(self.acts) if act.name == name]
        return min(namesakes, key=lambda other: abs(other - index), default=index)


@dataclass(frozen=True, eq=False)
class ShowField(Generic[Value]):
    """A field that a mechanic adds to a show. A written file has its `comment`, and while unset its `example`."""

    name: str
    type: Any
    default: Value
    comment: str
    example: str
    inherited: bool = False
    """A show that leaves it out has that of the show which it is based on."""
    faults: Callable[[Value], Iterable[tuple[tuple[str | int, ...], Problem]]] = lambda _value: ()
    """What its type cannot rule out: each place within the value, and the problem there."""
    reword: Callable[[Value, Words], Words] = lambda _value, words: words
    """One language's shipped phrases, as a show that has changed the value has them."""

    def of(self, show: Show) -> Value:
        return getattr(show, self.name, self.default)


@cache
def show_with(fields: tuple[ShowField[Any], ...]) -> type[Show]:
    """The type of a show that has these fields beside the engine's."""
    added = [(field.name, field.type, field.default) for field in fields]
    return cast(type[Show], defstruct("Show", added, bases=(Show,), namespace={"own_fields": fields}, kw_only=True))
