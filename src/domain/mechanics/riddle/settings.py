"""The riddle of a server whose show has none."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hellowin.mechanic import Millis, Settings, Show, is_guessed, is_too_short

from .show import OWN_RIDDLE

RIDDLE = "Thin as a whisper, sharp as a frost, a musketeer's friend when the argument's lost. What am I?"
WORDS = ("rapier", "рапира")

MagicWords = Annotated[
    tuple[Annotated[str, Meta(max_length=40)], ...],
    Meta(min_length=1, description="words of 4 to 40 letters, separated by commas"),
]


class RiddleSettings(Settings, frozen=True, kw_only=True):
    zombie_recover_ms: Millis = 15_000
    magic_word: MagicWords = WORDS
    magic_riddle: Annotated[str, Meta(min_length=1, max_length=300, description="up to 300 characters")] = RIDDLE

    def wrong(self) -> Iterator[str]:
        if any(map(is_too_short, self.magic_word)):
            yield "magic_word"

    def doubts(self) -> Iterator[str]:
        if self.magic_riddle == RIDDLE and not is_guessed(WORDS[0], self.magic_word):
            yield "The riddle does not fit HELLOWIN_MAGIC_WORD. Set HELLOWIN_MAGIC_RIDDLE as well."

    def adapt(self, show: Show) -> Show:
        """A riddle in the settings takes the place of the show's."""
        is_set = (self.magic_word, self.magic_riddle) != (WORDS, RIDDLE)
        return replace(show, **{OWN_RIDDLE.name: None}) if is_set and OWN_RIDDLE.of(show) else show
