"""Whether what a player typed is near enough to the magic word."""

import re
from collections.abc import Iterable

from anyascii import anyascii
from jellyfish import levenshtein_distance, metaphone

SHORTEST = 4
PREFIX = 5


def letters_of(text: str) -> str:
    return re.sub("[^a-z]", "", anyascii(text).lower())


def is_magic(text: str, words: Iterable[str]) -> bool:
    guess = letters_of(text)
    return len(guess) >= SHORTEST and any(_resembles(guess, letters_of(word)) for word in words)


def _resembles(guess: str, word: str) -> bool:
    return (
        (len(guess) >= PREFIX and guess[:PREFIX] == word[:PREFIX])
        or levenshtein_distance(guess, word) <= 1
        or metaphone(guess) == metaphone(word) != ""
    )


def masked(word: str, hint: int) -> str:
    """The word with more of its ends showing for each hint, and never the whole of it."""
    head, tail = min(hint, len(word) // 2), min(max(0, hint - 1), (len(word) - 1) // 2)
    return word[:head] + "_" * (len(word) - head - tail) + word[len(word) - tail :]
