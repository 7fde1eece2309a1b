"""What is wrong with a host's file, and where."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

MOST_FAULTS = 20

Path = tuple[str | int, ...]

_PLAINLY = {
    r"Expected `str` of length >= 1": "it must not be empty",
    r"Expected `str` of length <= (\d+)": r"it may have at most \1 characters",
    r"Expected `(?:array|object)` of length >= (\d+)": r"there must be at least \1",
    r"Expected `(?:array|object)` of length <= (\d+)": r"there may be at most \1",
    r"Expected `\w+` >= (.+)": r"it must be at least \1",
    r"Expected `\w+` <= (.+)": r"it must be at most \1",
    r"Expected `str` matching regex '\^#.*": 'write a colour such as "#ff8800"',
    r"Expected `str` matching regex '\^\[a-z\]\{.*": "a language is named by its code, such as de",
    r"Expected `str` matching regex .*": "write up to 32 small letters, digits and hyphens",
    r"Expected `str[^`]*`, got .*": "it must be text, in quotes",
    r"Expected `int[^`]*`, got .*": "it must be a whole number, with no quotes",
    r"Expected `float`, got .*": "it must be a number, with no quotes",
    r"Expected `array[^`]*`, got .*": "it must be a list, in square brackets",
    r"Object missing required field (.+)": r"\1 is missing",
    r"Object contains unknown field .+": "there is no such field",
    r"Invalid enum value (.+)": r"\1 is not one of the choices",
}


class ShowFault(Struct):
    """A fault in a show has its `field`, such as `acts.0.name`. One in a table has its `row` and `column`.

    `key` names a common kind of fault, so that the editor can say it in the host's language.
    """

    problem: str
    place: str = ""
    field: str | None = None
    line: int | None = None
    row: int | None = None
    column: str | None = None
    key: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}" if self.place else self.problem


class ShowError(ValueError):
    """A show or a table cannot be used. The message has a line for each fault."""

    def __init__(self, *faults: ShowFault) -> None:
        self.faults = faults[:MOST_FAULTS]
        super().__init__("\n".join(map(str, self.faults)))


def refuse(faults: Iterable[ShowFault]) -> None:
    if found := list(faults):
        raise ShowError(*found)


def fault_at(path: Path, problem: str) -> ShowFault:
    place = " ".join(str(step + 1) if isinstance(step, int) else step for step in path)
    return ShowFault(problem, place, ".".join(map(str, path)))


def misfit(value: object, kind: Any, path: Path = ()) -> list[ShowFault]:
    """Why a value is not of this type, in a host's words. Empty if it is."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at ")
        steps = [int(index) if index else name for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", inner)]
        steps += re.findall("unknown field `(.+)`", problem)
        plain = (
            found.expand(words) for pattern, words in _PLAINLY.items() if (found := re.fullmatch(pattern, problem))
        )
        return [fault_at((*path, *steps), next(plain, problem))]
    return []
