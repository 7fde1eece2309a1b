"""Text read by the shapes of its letters, whichever alphabet or style they were typed in."""

import unicodedata

import regex
from anyascii import anyascii
from confusable_homoglyphs.confusables import confusables_data

# Unicode's list of confusable characters, narrowed to those that pass for ASCII.
_TWINS = {
    ord(character): twin["c"]
    for character, twins in confusables_data.items()
    if len(character) == 1 and not character.isascii()
    for twin in twins
    if twin["c"].isascii()
}
# In other scripts a mark can be a vowel, and so makes another name.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}])\p{M}+")
_STYLED = regex.compile(r"[[\p{Latin}\U0001f130-\U0001f189]--\p{ASCII}]+", regex.V1)  # such as ł, ʀ and 🅡
_LATIN = regex.compile("[A-Za-z]")


def unstyled(text: str) -> str:
    """The text without accents, and with every Latin letter in its plain form."""
    return _STYLED.sub(lambda letters: anyascii(letters[0]), _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def in_latin_letters(text: str) -> str:
    """The text in lower case, with each character that passes for a Latin one replaced by it."""
    plain = unstyled(text)
    if _LATIN.search(plain):
        plain = plain.translate(_TWINS)  # among Latin letters a Greek ν is a v, though its capital is an N
    return plain.upper().translate(_TWINS).lower().translate(_TWINS).lower()
