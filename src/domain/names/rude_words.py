"""A small filter for rude names. It errs toward letting a name through: the moderator can rename."""

from itertools import groupby

import regex

from . import rude_lists as lists
from .disguises import readings

MOST_PIECES = 4  # of a word or a phrase that spaces have cut up


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def _stretchy(words: str, single: str = "{0}(?:{0}{0}+)?") -> str:
    """A pattern for any of these words with letters drawn out. That takes three, since two make Rappe and Annus."""
    runs = ((letter, len(list(run))) for letter, run in groupby(words))
    parts = (" " if letter == " " else letter + "{2,}" if size > 1 else single.format(letter) for letter, size in runs)
    return _any_of("".join(parts))


_COMPANION = _any_of(lists.COMPANIONS)
_ANYWHERE, _OPENING = _stretchy(lists.ANYWHERE, "{0}+"), _stretchy(lists.OPENING, "{0}+")
_WHOLE, _ALSO_NAME = f"{_stretchy(lists.WHOLE)}s?", f"{_stretchy(f'{lists.FIRST_NAMES} {lists.SURNAMES}')}s?"
_PART = f"(?:{_WHOLE}|{_ALSO_NAME}|{_stretchy(lists.MILD)}s?)"
_COMPOUND = f"{_COMPANION}{{1,3}}{_PART}{_COMPANION}{{0,3}}|{_PART}{_COMPANION}{{1,3}}"
_RUSSIAN = f"{_any_of(lists.RUSSIAN_PREFIXES)}?(?:{_any_of(lists.RUSSIAN_OPENING)}.*|{_any_of(lists.RUSSIAN_WHOLE)})"

_STEM = regex.compile(f"{_ANYWHERE}|{_any_of(lists.RUSSIAN_ANYWHERE)}")
_OPENED = f"{_COMPANION}{{0,3}}{_OPENING}{_stretchy(lists.ENDINGS, '{0}+')}?(?:{_COMPANION}|{_PART}|{_OPENING}){{0,3}}"
_WORD = regex.compile(f"{_OPENED}|{_WHOLE}|{_COMPOUND}|{_PART}{{2}}|{_RUSSIAN}")
# Across a space less is rude, or Shi T. and Jeff Uckerman would be.
_PHRASE = regex.compile(f"{_COMPOUND}|(?:{_ANYWHERE}|{_OPENING})(?:s|er|ing)?")
_NAMESAKE = regex.compile(_ALSO_NAME)
_REAL_NAME = regex.compile(rf"^(?:{'|'.join(lists.REAL_BEGINNINGS)})\b|\b{_any_of(lists.REAL_SURNAMES)}\b")
_FIRST_NAMES, _SURNAMES = lists.FIRST_NAMES.split(), lists.SURNAMES.split()


def is_rude(name: str) -> bool:
    return any(_reads_rudely(words, disguised) for words, disguised in readings(name))


def _reads_rudely(words: tuple[str, ...], disguised: bool) -> bool:
    words = tuple(_REAL_NAME.sub("name", " ".join(words)).split())
    phrases = ("".join(words[start : start + n]) for start in range(len(words)) for n in range(2, MOST_PIECES + 1))
    return (
        any(_STEM.search(word) or _WORD.fullmatch(word) for word in words)
        or any(map(_PHRASE.fullmatch, phrases))
        or any(map(_NAMESAKE.fullmatch, words if disguised or len(words) == 1 else _out_of_place(words)))
    )


def _out_of_place(words: tuple[str, ...]) -> list[str]:
    return [word for place, word in enumerate(words) if word not in (_SURNAMES if place else _FIRST_NAMES)]
