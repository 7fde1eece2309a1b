"""Reading the options of `hellowin load` that are more than one number."""

import click

from ....load.planning.shape import DropStorm, LoadStage
from ....load.planning.thresholds import FIGURES, NamedLimit
from ....settings.parsing import MILLISECONDS, SECONDS
from ..numbers import SHARE, Number, Whole

MOST_PLAYERS, MOST_SECONDS = 1_000_000, 86_400
PLAYERS = Whole(1, MOST_PLAYERS)
LENGTH, MOMENT = Number(1, MOST_SECONDS, units=SECONDS), Number(0, MOST_SECONDS, units=SECONDS)
WAIT = Number(min=0, units=MILLISECONDS)


def read_stages(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[LoadStage, ...]:
    if text is None:
        return ()
    pairs = [_halves(part, ":", "PLAYERS:SECONDS, as in 100:10,1000:5") for part in text.split(",")]
    stages = tuple(LoadStage(Whole(0, MOST_PLAYERS)(players), LENGTH(seconds)) for players, seconds in pairs)
    if not any(stage.players for stage in stages):
        raise click.BadParameter("no stage has a player.")
    return stages


def read_storm(_context: click.Context, _option: click.Parameter, text: str | None) -> DropStorm | None:
    if text is None:
        return None
    share, second = _halves(text, "@", "SHARE@SECOND, as in 50%@10")
    storm = DropStorm(SHARE(share), MOMENT(second))
    if not storm.share:
        raise click.BadParameter("a share of 0 drops nobody.")
    return storm


def read_limits(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> tuple[NamedLimit, ...]:
    form, limits = "METHOD:FIGURE=VALUE, as in move:p99=200", []
    for text in texts:
        subject, value = _halves(text, "=", form)
        name, figure = _halves(subject, ":", form)
        if figure not in FIGURES:
            raise click.BadParameter(f"{figure} is not one of {', '.join(FIGURES)}.")
        limits.append(NamedLimit(name, figure, (SHARE if figure == "refused" else WAIT)(value)))
    return tuple(limits)


def _halves(text: str, sign: str, form: str) -> tuple[str, str]:
    left, _, right = (part.strip() for part in text.rpartition(sign))
    if not (left and right):
        raise click.BadParameter(f"'{text}' is not {form}.")
    return left, right
