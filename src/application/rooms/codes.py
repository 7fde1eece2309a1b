"""Join codes: six signs that are easy to read out and to type."""

import re
import secrets
import unicodedata

LETTERS = "CDFHJKMNPRTVWX"  # no vowel, and none that looks like a digit
DIGITS = "256789"  # none that looks like a vowel
LENGTH = 6

_UNWANTED = re.compile(r"[A-Z]{3}|(.)\1")  # three letters can hint at a word, and a doubled sign is misheard
_CYRILLIC_TWINS = str.maketrans("СНКМРТХ", "CHKMPTX")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS + DIGITS) for _ in range(LENGTH))
        if not (_UNWANTED.search(code) or code.isdigit()):
            return code


def read_code(typed: str) -> str:
    """What a guest means, whatever its case, spaces or keyboard. It may be no room's code, but is never a room's id."""
    signs = unicodedata.normalize("NFKC", typed[:100]).upper().translate(_CYRILLIC_TWINS)
    return re.sub("[^A-Z0-9]", "", signs)[: 2 * LENGTH]
