"""Reading the headings and keywords of a sheet that is written in any language that ships."""

import re
from functools import cache

from anyascii import anyascii

from ...languages.shipped import codes, phrases


def heading_in_english(text: str) -> str:
    """The lower-case heading with its first words in English, if they are those of some language's template."""
    plain = _plain(text)
    for own, english in _english("heading.").items():
        if plain.startswith(own) and not plain[len(own) :][:1].isalpha():
            return english + plain[len(own) :]
    return text


def keyword_in_english(text: str) -> str:
    """The same for a cell that has a kind of question, a yes or a no."""
    return _english("cell.").get(_plain(text), text)


@cache
def _english(prefix: str) -> dict[str, str]:
    """The longest come first, so that `Bild zur Antwort` is not taken for `Bild`."""
    pairs = [
        (_plain(text), key.removeprefix(prefix))
        for code in codes()[1:]
        for key, text in phrases(code, "sheet").items()
        if key.startswith(prefix)
    ]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


def _plain(text: str) -> str:
    """People leave accents out."""
    return re.sub("[à-ÿ’]", lambda letter: anyascii(letter[0]), text.casefold())
