"""What is wrong with a host's file, and where."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..domain.engine.story.problem import Problem

MOST_FAULTS = 20

Path = tuple[str | int, ...]

_PLAINLY = {
    r"Expected `str` of length >= 1": ("empty", "it must not be empty"),
    r"Expected `str` of length <= (?P<limit>\d+)": ("too-long", "it may have at most {limit} characters"),
    r"Expected `(array|object)` of length >= (?P<limit>\d+)": ("too-few", "there must be at least {limit}"),
    r"Expected `(array|object)` of length <= (?P<limit>\d+)": ("too-much", "there may be at most {limit}"),
    r"Expected `\w+` >= (?P<limit>.+)": ("too-low", "it must be at least {limit}"),
    r"Expected `\w+` <= (?P<limit>.+)": ("too-high", "it must be at most {limit}"),
    r"Expected `str` matching regex '\^#.*": ("colour", 'write a colour such as "#ff8800"'),
    r"Expected `str` matching regex '\^\[a-z\]\{.*": ("language", "a language is named by its code, such as de"),
    r"Expected `str` matching regex .*": ("name", "write up to 32 small letters, digits and hyphens"),
    r"Expected `str[^`]*`, got .*": ("not-text", "it must be text, in quotes"),
    r"Expected `int[^`]*`, got .*": ("not-whole", "it must be a whole number, with no quotes"),
    r"Expected `float`, got .*": ("not-number", "it must be a number, with no quotes"),
    r"Expected `bool`, got .*": ("not-switch", "it must be true or false, with no quotes"),
    r"Expected `array[^`]*`, got .*": ("not-list", "it must be a list, in square brackets"),
    r"Expected `object[^`]*`, got .*": ("not-table", "it must be a table, under a heading in square brackets"),
    r"Object missing required field (?P<name>.+)": ("lacks", "{name} is missing"),
    r"Object contains unknown field .+": ("no-field", "there is no such field"),
    r"Invalid enum value (?P<name>.+)": ("no-choice", "{name} is not one of the choices"),
}


class ShowFault(Struct):
    """A fault in a show has its `field`, such as `acts.0.name`. One in a table has its `row` and `column`,
    and its `sheet` if there are several.

    `key` names the kind of fault and `values` fill its blanks, so that the editor can say it in the host's language.
    """

    problem: str
    place: str = ""
    field: str | None = None
    line: int | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None
    key: str | None = None
    values: dict[str, str] = {}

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


def fault_of(problem: Problem, place: str = "", line: int | None = None) -> ShowFault:
    return ShowFault(str(problem), place, line=line, key=problem.key, values=problem.values)


def fault_at(path: Path, problem: Problem) -> ShowFault:
    return replace(place_at(path), problem=str(problem), key=problem.key, values=problem.values)


def place_at(path: Path) -> ShowFault:
    """A fault that has yet to be given its problem."""
    place = " ".join(str(step + 1) if isinstance(step, int) else step for step in path)
    return ShowFault("", place, field=".".join(map(str, path)))


def misfit(value: object, kind: Any, path: Path = ()) -> list[ShowFault]:
    """Why a value is not of this type, in a host's words. Empty if it is."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        said, _, inner = str(error).partition(" - at ")
        steps = [int(index) if index else name for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", inner)]
        steps += re.findall("unknown field `(.+)`", said)
        return [fault_at((*path, *steps), error.__cause__ if isinstance(error.__cause__, Problem) else _plain(said))]
    return []


def _plain(said: str) -> Problem:
    for pattern, (key, english) in _PLAINLY.items():
        if found := re.fullmatch(pattern, said):
            return Problem(key, english, **found.groupdict())
    return Problem("unfit", "{detail}", detail=said)
