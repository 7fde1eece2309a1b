"""The ways to read a name whose words may be disguised."""

import unicodedata
from typing import NamedTuple

import regex

from .lookalikes import in_latin_letters, unstyled

_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}*]")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_SPELT_OUT = regex.compile(r"(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))")  # the gaps in "a b c"
_FILLING = regex.compile(r"[^\p{L}\s]|\p{M}")
_WORD = regex.compile(r"\p{L}+")
# Only a word with a letter of the alphabet is read as disguised in it, so Table 455 is a number and Huy a name.
_PART_LATIN, _PART_CYRILLIC = regex.compile(r"\S*[a-z]\S*"), regex.compile(r"\S*[а-я]\S*")
_AS_LATIN = [str.maketrans("1034579@$!", one + "oeastgasi") for one in "il"]
_AS_CYRILLIC = [
    str.maketrans("abcehkmnoptuxyі0346@", "авсенкмпортихуиозчба"),  # by shape
    str.maketrans("abcdeghijklmnoprstuvxyzі0346@", "абсдегхийклмнопрстувхузиозчба"),  # by sound
]


class Reading(NamedTuple):
    words: tuple[str, ...]
    disguised: bool  # whether something had to be read as another letter


def readings(name: str) -> set[Reading]:
    """The name's words in lower case, as typed and with each kind of disguise undone."""
    seen = _UNSEEN.sub("", unicodedata.normalize("NFKC", name))
    found = set()
    for spelling in {seen, _CAMEL_HUMP.sub(" ", seen), _SPELT_OUT.sub("", seen)}:
        plain = _without_accents(spelling).lower()
        for text in {plain, *_stand_ins_undone(plain)}:
            found |= {Reading(tuple(_WORD.findall(cut)), text != plain) for cut in (text, _FILLING.sub("", text))}
    return found


def _without_accents(text: str) -> str:
    return "й".join(map(unstyled, regex.split("[йЙ]", text)))  # й is a letter of its own


def _stand_ins_undone(text: str) -> list[str]:
    latin = _PART_LATIN.sub(lambda word: in_latin_letters(word[0]), text)
    return [
        *(_translated(latin, _PART_LATIN, table) for table in _AS_LATIN),
        *(_translated(text, _PART_CYRILLIC, table) for table in _AS_CYRILLIC),
    ]


def _translated(text: str, words: regex.Pattern[str], table: dict[int, int]) -> str:
    return words.sub(lambda word: word[0].translate(table), text)
