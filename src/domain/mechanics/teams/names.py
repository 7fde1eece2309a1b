"""What the teams are called. The panel's names come before the show's, and those before the usual ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from hellowin.mechanic import Problem, ShowField, as_read, repeats

from .wire import MOST_TEAMS

USUAL_NAMES = ("Pumpkins", "Bats", "Ghosts", "Witches", "Spiders", "Wolves", "Ravens", "Toads")


def twins(names: Sequence[str]) -> Iterator[tuple[tuple[int], Problem]]:
    for team in repeats(name.casefold() for name in names):
        yield (team,), Problem("same-teams", "two teams are named '{name}'", name=names[team])


SHOW_NAMES = ShowField[tuple[str, ...]](
    "teams",
    Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=24)], ...], Meta(max_length=MOST_TEAMS)],
    default=(),
    comment="Up to eight names, for when you play in teams.",
    example='teams = ["Bats", "Cats"]',
    faults=twins,
)


@lru_cache(maxsize=256)
def names_of(count: int, *wishes: tuple[str, ...]) -> list[tuple[str, bool]]:
    """Each team's name, and whether the host chose it. A name that another team already has is passed over."""
    names = [""] * count

    def free(offered: Sequence[str]) -> list[str]:
        taken = {as_read(name.casefold()) for name in names}
        return ["" if as_read(name.casefold()) in taken else name for name in offered] + [""] * count

    for chosen in wishes:
        names = [name or other for name, other in zip(names, free(chosen), strict=False)]
    custom = [bool(name) for name in names]
    names = [name or usual for name, usual in zip(names, free(USUAL_NAMES), strict=False)]
    spare = filter(None, free(USUAL_NAMES))
    return [(name or next(spare), own) for name, own in zip(names, custom, strict=True)]
