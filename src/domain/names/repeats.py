"""Finding the texts of a list that a reader cannot tell apart."""

import unicodedata
from collections.abc import Iterable

import regex

# Joiners and tags are unseen too, but they change the letters or the emoji around them.
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}--[\u200c\u200d\U000e0020-\U000e007f]]", regex.V1)


def as_read(text: str) -> str:
    """Case, accents and superscripts still count, since a quiz may well offer `Co` beside `CO`."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def repeats(texts: Iterable[str]) -> list[int]:
    """The places, from 0, of the texts that read the same as an earlier one. Blank ones are passed over."""
    read = [as_read(text) for text in texts]
    return [place for place, text in enumerate(read) if text and text in read[:place]]
