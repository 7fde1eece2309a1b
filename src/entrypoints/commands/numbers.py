"""Numbers on the command line, read as those in settings are."""

from collections.abc import Callable
from typing import Any

import click

from ...settings import parsing as spelling
from ...settings.parsing import NO_UNITS, PERCENT, Units


class Number(click.FloatRange):
    name = "number"

    def __init__(self, *bounds: Any, units: Units = NO_UNITS, **named_bounds: Any) -> None:
        super().__init__(*bounds, **named_bounds)
        self._units = units

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_read(value, lambda text: spelling.number(text, self._units), "a number"), param, ctx)


class Share(Number):
    """`0.25` or `25%`. A bare `25` is refused, since as a share it would switch a limit off."""

    name = "share"

    def __init__(self, most: float | None = 1) -> None:
        super().__init__(0, most, units=PERCENT)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        share = Number(units=PERCENT).convert(value, param, ctx)
        if isinstance(value, str) and share > 1 and "%" not in value:
            raise click.BadParameter(f"{value} is more than the whole. Write a share as 0.25 or as 25%.")
        return super().convert(share, param, ctx)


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


SHARE = Share()
