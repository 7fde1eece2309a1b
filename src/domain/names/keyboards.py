"""Where letters lie on English and Russian keyboards."""

_ENGLISH = ("qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,.", "`")
_RUSSIAN = ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю", "ё")
_OTHER_LAYOUT = str.maketrans("".join(_ENGLISH + _RUSSIAN), "".join(_RUSSIAN + _ENGLISH))


def in_other_layout(text: str) -> str:
    """What the keys of this lower-case text give when the keyboard is set to the other language."""
    return text.translate(_OTHER_LAYOUT)


def beside(letter: str) -> str:
    """The letter and its neighbours to the left and right."""
    return next((row[max(0, at - 1) : at + 2] for row in _ENGLISH + _RUSSIAN if (at := row.find(letter)) >= 0), letter)
