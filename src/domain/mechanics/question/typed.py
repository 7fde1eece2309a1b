"""Whether a typed answer is right. Slips are forgiven as in the riddle, but none in a number or in a short word."""

import unicodedata
from functools import lru_cache

import regex

from hellowin.mechanic import is_guessed, is_too_short

_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}е])\p{Mn}+")
_UNREAD = regex.compile(r"^(?:an?|the)\s+(?=\S)|[\s\p{P}--#%]", regex.VERSION1)
_NUMBER = regex.compile(r"(?:(?<!\w)-)?\d+(?:[.,/]\d+)*|(?<=\w\s+)[ivx]+\b")
_HEDGE = regex.compile(r"\b(?:or|или)\b|/")


@lru_cache(maxsize=1024)
def is_accepted(text: str, words: tuple[str, ...]) -> bool:
    typed = _folded(text)
    numbers = _numbers(typed)
    return any(_passes_for(typed, word) for word in map(_folded, words) if _numbers(word) == numbers)


def _passes_for(typed: str, word: str) -> bool:
    if (_UNREAD.sub("", typed) or typed) == (_UNREAD.sub("", word) or word):
        return True
    return not (is_too_short(word) or _HEDGE.search(typed)) and is_guessed(typed, (word,))


def _folded(text: str) -> str:
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text.strip().casefold()))
    return unicodedata.normalize("NFC", bare).replace("−", "-")


def _numbers(text: str) -> list[str]:
    """With Roman ones, since Henry VII is no slip for Henry VIII."""
    return [it.replace(",", ".") for it in _NUMBER.findall(text)]
