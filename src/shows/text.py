"""A host's file as text, in whichever encoding their program saved it."""

from contextlib import suppress

from charset_normalizer import from_bytes

from ..domain.engine.problem import Problem
from .faults import ShowError, fault_of

ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251"]


def text_of(data: bytes) -> str:
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # a guesser would find UTF-8 with many emoji too odd to be true
            return data.decode("utf-8-sig")
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if best is None or "\0" in str(best):
        raise ShowError(fault_of(Problem("binary", "this is not a text file. Save it as UTF-8")))
    return str(best).removeprefix("\ufeff")
