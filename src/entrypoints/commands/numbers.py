"""Numbers on the command line."""

import math

import click


class Number(click.FloatRange):
    """click's own range lets NaN through."""

    name = "number"

    def convert(self, value: float, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number: float = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number", param, ctx)
        return number


SHARE = Number(0, 1)
