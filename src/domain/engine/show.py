"""A show: the acts of an evening, in order. It is data, read from a file."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from ..wire.views import Setting

Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,31}(?!\n)$")]
MOST_ACTS = 60


class Act(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One part of the evening. `docs/shows.md` explains each field."""

    name: Name
    backdrop: Setting = "night"
    mechanics: dict[Name, dict[str, Any]] = {}
    finale: bool = False
    share: Annotated[float, Meta(ge=0, le=1000)] = 10
    headroom: Annotated[float, Meta(ge=1, le=5)] = 2
    seconds: Annotated[int, Meta(ge=10, le=600)] | None = None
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

    On the wire, the acts before the finale are numbered as scenes, and the rest as steps of one final scene.
    """

    title: Annotated[str, Meta(min_length=1, max_length=80)]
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
