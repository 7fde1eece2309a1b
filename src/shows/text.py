"""A host's file as text, in whichever encoding their program saved it."""

from charset_normalizer import from_bytes

from .faults import Fault, ShowError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251"]


def text_of(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if best is None:
        raise ShowError(Fault("this is not a text file. Save it as UTF-8"))
    return str(best).removeprefix("\ufeff")
