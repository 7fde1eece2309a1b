"""Numbers on the command line, read as those in settings are."""

from collections.abc import Callable
from typing import Any

import click

from .. import spelling
from ..spelling import NO_UNITS, PERCENT, Units


class Number(click.FloatRange):
    name = "number"

    def __init__(self, *bounds: Any, units: Units = NO_UNITS, **named_bounds: Any) -> None:
        super().__init__(*bounds, **named_bounds)
        self._units = units

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_read(value, lambda text: spelling.number(text, self._units), "a number"), param, ctx)


class Whole(click.IntRange):
    name = "integer"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_read(value, spelling.whole, "a whole number"), param, ctx)


def _read(value: object, read: Callable[[str], float], wanted: str) -> Any:
    try:
        return read(spelling.unquoted(value)) if isinstance(value, str) else value
    except spelling.Ambiguous as meanings:
        raise click.BadParameter(f"{value} can be read in two ways. Write {meanings}.") from None
    except ValueError:
        raise click.BadParameter(f"{value} is not {wanted}.") from None


SHARE = Number(0, 1, units=PERCENT)
