"""Names that are safe to put on every screen in the room."""

import unicodedata

import regex

from ..wire.base import Refused
from .lookalikes import in_latin_letters

LONGEST = 24
MOST_BYTES = 320  # one character can be made of any number of code points
MOST_STACKED, MOST_MARKS = 4, 7  # on one letter: those drawn above or below it, and all that Burmese needs

_GRAPHEME = regex.compile(r"\X")
_JOINERS = r"[\u200c\u200d\U000e0020-\U000e007f]"  # Persian, Hindi and emoji are spelt with these
_UNSAFE = regex.compile(
    rf"[[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}]--{_JOINERS}]"  # controls and direction overrides
    rf"|(?:[\p{{Mn}}\p{{Me}}]{_JOINERS}*){{{MOST_STACKED + 1}}}|(?:\p{{M}}{_JOINERS}*){{{MOST_MARKS + 1}}}",
    regex.V1,
)
_VISIBLE = regex.compile(r"[[\p{L}\p{N}\p{P}\p{S}]--[\p{Default_Ignorable_Code_Point}\u2800]]", regex.V1)
# Phone keyboards and pasting add these unseen.
_STRAY = regex.compile("[\u200b\u200e\u200f\u061c\ufeff]")
# The tags that follow a black flag are kept, because they say which flag it is.
_BLANK = regex.compile(r"(🏴[\U000e0020-\U000e007f]+)|[\s\u2800\p{Default_Ignorable_Code_Point}]")
_SAME_SHAPE = str.maketrans("i1|0`", "lllo'")  # a capital i looks like l, and case does not count


def clean_name(typed: str, longest: int = LONGEST, refusal: str = "invalid name") -> str:
    """A name or a short line with its spaces tidied, if it has 1 to `longest` characters as a reader counts them."""
    if len(typed) > MOST_BYTES:
        raise Refused(refusal)
    name = " ".join(_STRAY.sub("", unicodedata.normalize("NFC", typed)).split())
    if (
        len(name.encode(errors="replace")) > MOST_BYTES
        or _UNSAFE.search(name)
        or not _VISIBLE.search(name)
        or len(_GRAPHEME.findall(name)) > longest
    ):
        raise Refused(refusal)
    return name


def skeleton(name: str) -> str:
    """A key that is equal for names that a room would take for the same. It is not for showing."""
    bare = name.replace(" ", "") if name.isascii() else _BLANK.sub(r"\1", in_latin_letters(name))
    return bare.lower().translate(_SAME_SHAPE).replace("rn", "m")


def marked(name: str, number: int) -> str:
    """The name as in `Robin (2)`, shortened if it has no room for the number."""
    mark = f" ({number})"
    kept = _GRAPHEME.findall(name)[: LONGEST - len(mark)]
    while len("".join([*kept, mark]).encode()) > MOST_BYTES:
        kept.pop()
    return ("".join(kept).rstrip() + mark).lstrip()
