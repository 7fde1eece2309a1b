"""Whether what a player typed is a word that was asked for. Slips of the thumb are forgiven."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex
from anyascii import anyascii

from .keyboards import beside, in_other_layout

SHORTEST_WORD = 4
LONG = 6  # in a shorter word, one letter more, less or different usually makes another word
MOST_AROUND = 9  # words of a phrase, besides the right one
MOST_RIVALS, MOST_RIVALS_IN_A_SENTENCE = 1, 3  # those of them that could be guesses themselves

_WORD = regex.compile(r"[\p{L}\p{M}]+(?:['’]s\b)?")
_LIST_MARK = regex.compile(r"[,;/|+&\n]|\b(?:or|and|или|и|oder|und|ou|et|o|y|e)\b")
_ALIKE = ("aeiouy", "ck", "sz", "аеёиоуыэюя")  # letters that a poor speller takes for each other
_RUSSIAN = regex.compile(r"\p{Cyrillic}")
_RUSSIAN_ENDINGS = "а я ы и е у ю ой ей ою ью ом ем ов ев ам ами ах"
# Words that lead up to an answer without being one. Those too short to be an answer need no listing.
_LEAD_IN = regex.compile(
    "this|that|that['’]?s|think|guess|maybe|perhaps|probably|must|could|magic|word|answer|please|course"
    "|pretty|sure|definitely|obviously|surely|totally"
    "|это|думаю|может|быть|наверное?|кажется|конечно|волшебное|слово|ответ|пожалуйста|что|почти|точно|уверена?"
    "|eine[nr]?|glaube|vielleicht|creo|quiz[aá]s?|c['’]?est|pense|peut|être|acho|talvez"
)


def letters_of(text: str) -> str:
    return regex.sub("[^a-z]", "", anyascii(text).lower())


def is_too_short(word: str) -> bool:
    return len(letters_of(word)) < SHORTEST_WORD


def is_guessed(text: str, words: Iterable[str]) -> bool:
    """True for one of the words in any alphabet, alone or in a short phrase, with one slip or another ending."""
    typed = text.lower()
    guesses = {letters_of(guess) for reading in (typed, in_other_layout(typed)) for guess in _guesses(reading)}
    in_russian = bool(_RUSSIAN.search(typed))
    return any(not guesses.isdisjoint(_spellings(word.lower(), in_russian)) for word in words)


def is_several_guesses(text: str) -> bool:
    """Such a text is neither right nor wrong. It may be an honest sentence, and it may be a list to try one's luck."""
    return sum(map(_could_be_a_guess, _WORD.findall(text.lower()))) > MOST_RIVALS + 1 or (
        len(_WORD.findall(text)) > MOST_AROUND + 1
    )


def _guesses(text: str) -> Iterator[str]:
    """Each run of words that could be the answer. One more word may describe it, and a sentence may have a few more."""
    yield text
    words = _WORD.findall(text)
    # A list of guesses has commas or an "or". A sentence has little words, which no list has.
    is_sentence = len(_LIST_MARK.findall(text)) < 2 and not all(
        map(_could_be_a_guess, _WORD.findall(_LIST_MARK.sub(" ", text)))
    )
    most_rivals = MOST_RIVALS_IN_A_SENTENCE if is_sentence else MOST_RIVALS
    for start in range(min(len(words), MOST_AROUND + 1)):
        for end in range(max(start + 1, len(words) - MOST_AROUND + start), len(words) + 1):
            if sum(map(_could_be_a_guess, words[:start] + words[end:])) <= most_rivals:
                yield "".join(words[start:end])


def _could_be_a_guess(word: str) -> bool:
    return not is_too_short(word) and not _LEAD_IN.fullmatch(word)


@lru_cache(maxsize=64)
def _spellings(word: str, in_russian: bool) -> frozenset[str]:
    """Everything that passes for the word, in Latin letters."""
    own, latin = "".join(_WORD.findall(word)), letters_of(word)
    forms = [latin, latin + "s", *_slips(own), *_slips(latin)]
    if latin.endswith(("s", "x", "ch", "sh")):
        forms.append(latin + "es")
    if in_russian:
        stem = regex.sub("[aeаяоеыиьй]$", "", own)
        forms += [stem + ending for ending in _RUSSIAN_ENDINGS.split()]
    return frozenset(form for form in map(letters_of, forms) if len(form) >= SHORTEST_WORD)


def _slips(word: str) -> Iterator[str]:
    """What a thumb or a poor speller makes of the word. Another first letter makes another word, so it is no slip."""
    for place, letter in enumerate(word):
        before, after = word[:place], word[place + 1 :]
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        if after.startswith(letter):
            yield before + after
        if before and len(word) >= LONG:
            yield before + after
            yield from (before + other + after for alike in _ALIKE if letter in alike for other in alike)
            for key in beside(letter):
                yield from (before + keys + after for keys in (key, key + letter, letter + key))
