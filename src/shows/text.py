"""A host's file as text, in whichever encoding their program saved it."""

import re
from contextlib import suppress
from typing import NamedTuple

from ..domain.engine.story.problem import Problem
from .faults import ShowError, fault_of

# What spreadsheets and editors save. Each rarer one would be one more wrong guess at a file with few accents.
ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "cp874 cp932 gb18030 cp949 big5 euc-jp koi8-r cp866 mac-roman mac-cyrillic iso8859-2 iso8859-5 iso8859-7 "
    "iso8859-9"
)

_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{3}")


class Decoded(NamedTuple):
    """`guess` names the encoding unless it is Unicode, which is the only one that can be told for certain."""

    text: str
    guess: str | None


def decoded(data: bytes) -> Decoded:
    if b"\0" not in data:
        with suppress(UnicodeError):  # UTF-8 needs no guess, and the guesser takes 27 MB in each process
            return Decoded(data.decode("utf-8-sig"), None)
    import chardet

    # A Russian title would be outweighed by the English comments and keys around it, and be read as French accents.
    lines = [] if b"\0" in data else filter(_OTHER_SCRIPT.search, data.splitlines())
    sample = b"\n".join(lines) or data
    name = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=ENCODINGS.split())["encoding"]
    try:
        text = data.decode(name) if name else None
    except UnicodeError:
        text = None
    if name is None or text is None or "\0" in text:
        raise ShowError(fault_of(Problem("binary", "this is not a text file. Save it as UTF-8")))
    return Decoded(text, None if name.lower().startswith("utf") else name)
