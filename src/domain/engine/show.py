"""A show: the acts of an evening, its words, its looks and its questions. It is data, read from a file."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..wire.views import Setting

Name = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,31}(?!\n)$")]
Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}(?!\n)$")]
Phrase = Annotated[str, Meta(max_length=300)]
MOST_ACTS = 60
MOST_QUESTIONS = 100

QuestionText = Annotated[str, Meta(min_length=1, max_length=200)]
Options = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=100)], ...], Meta(min_length=2, max_length=4)]
Correct = Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(max_length=4)]
Seconds = Annotated[int, Meta(ge=5, le=240)]
USUAL_SECONDS = 20


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    text: QuestionText
    options: Options


class Question(Wording, frozen=True):
    """`correct` counts the options from 1. With none, it is a poll."""

    correct: Correct = ()
    seconds: Seconds = USUAL_SECONDS
    translations: Annotated[dict[Language, Wording], Meta(max_length=10)] = {}

    def __post_init__(self) -> None:
        if not all(text.strip() for text in (self.text, *self.options)):
            raise ValueError("a question and its answers must not be blank")
        if max(self.correct, default=0) > len(self.options):
            raise ValueError(f"`correct` names answer {max(self.correct)}, but there are only {len(self.options)}")
        if any(len(it.options) != len(self.options) for it in self.translations.values()):
            raise ValueError("a translation must have as many answers as the question")


Questions = Annotated[tuple[Question, ...], Meta(max_length=MOST_QUESTIONS)]


class MagicRiddle(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of `words` solves it. The hints come one after another."""

    text: Annotated[str, Meta(min_length=1, max_length=300)]
    words: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(min_length=1, max_length=10)]
    hints: Annotated[tuple[Phrase, ...], Meta(max_length=3)] = ()


class WiFi(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=32)]
    password: Annotated[str, Meta(max_length=64)] = ""
    hidden: bool = False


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

    `words` has only the show's own phrases: the rest are those of the shipped show that it is `based_on`.
    On the wire, the acts before the finale are numbered as scenes, and the rest as steps of one final scene.
    """

    title: Annotated[str, Meta(min_length=1, max_length=80)]
    based_on: Name = "classic"
    theme: Literal["classic", "family"] = "classic"
    accent: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}(?!\n)$")] | None = None
    welcome: Phrase = ""
    closing: Phrase = ""
    villain: Annotated[str, Meta(max_length=40)] = ""
    teams: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=24)], ...], Meta(max_length=8)] = ()
    challenges: tuple[Name, ...] | None = None  # the kinds that are woven in when a length is set; None for all
    logo: bytes = b""  # a PNG
    riddle: MagicRiddle | None = None  # None for the one in the settings
    wifi: WiFi | None = None
    words: Annotated[dict[Language, dict[str, Phrase]], Meta(max_length=20)] = {}
    questions: Questions = ()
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
