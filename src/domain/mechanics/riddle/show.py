"""A show's own riddle. With none, the room has the one in the settings."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from hellowin.mechanic import SHORTEST_WORD, Phrase, Problem, ShowField, Words, is_too_short

from .hints import HINTS


class MagicRiddle(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of `words` solves it. The hints come one after another."""

    text: Annotated[str, Meta(min_length=1, max_length=300)]
    words: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(min_length=1, max_length=10)]
    hints: Annotated[tuple[Phrase, ...], Meta(max_length=HINTS)] = ()


def _faults(riddle: MagicRiddle | None) -> Iterator[tuple[tuple[str, int], Problem]]:
    for index, word in enumerate(riddle.words if riddle else ()):
        if is_too_short(word):
            yield (
                ("words", index),
                Problem("short-word", "a magic word needs at least {limit} letters", limit=SHORTEST_WORD),
            )


def _reword(riddle: MagicRiddle | None, shipped: Words) -> Words:
    words = {key: text for key, text in shipped.items() if not key.startswith("riddle.")}
    if riddle is None:
        return words
    hints = enumerate([*riddle.hints, *[""] * HINTS][:HINTS], 1)
    return words | {"riddle.text": riddle.text} | {f"riddle.hint.{number}": hint for number, hint in hints}


OWN_RIDDLE = ShowField[MagicRiddle | None](
    "riddle",
    MagicRiddle | None,
    default=None,
    comment="Any of the words solves the riddle. There may be three hints.",
    example='[riddle]\ntext = "Round and orange, with a grin. What am I?"\nwords = ["pumpkin"]\nhints = ["I grow."]',
    inherited=True,
    faults=_faults,
    reword=_reword,
)
