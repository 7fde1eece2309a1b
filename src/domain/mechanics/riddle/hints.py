"""The hints that lead to the magic word."""

import regex

HINTS = 3

_HIDDEN = regex.compile(r"[^\s\p{P}]")


def masked(word: str, hint: int) -> str:
    """The word as a hint shows it: more letters each time, and half of them at the last."""
    letters = [place for place, character in enumerate(word) if character.isalpha()]
    half = len(letters) // 2
    count = min(half, max(hint, half * hint // HINTS))
    shown = [*letters[:1], *letters[-1:], *letters[2::2]][:count]
    return _HIDDEN.sub(lambda letter: letter[0] if letter.start() in shown else "_", word)
