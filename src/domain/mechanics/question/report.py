"""How the questions went, for the host's panel and workbook."""

from collections.abc import Iterable

from .records import Given
from .wire import Asked, Paper, Tally


def hardest_first(asked: Iterable[Asked]) -> list[Tally]:
    """Polls are left out. Somebody is always closest to a number, so such a question has no share, and comes last."""
    tallies = [
        Tally(it.number, it.text, it.solution, it.answered, it.right, _share(it)) for it in asked if not it.is_poll
    ]
    return sorted(tallies, key=lambda it: (it.share is None, it.share or 0))


def paper_of(name: str, given: Given, asked: Iterable[Asked]) -> Paper:
    own = [it for it in asked if it.number in given.replies and not it.is_poll]
    replies = {it.number: it.spell(given.replies[it.number]) for it in own}
    return Paper(name, replies, [it.number for it in own if given.was_right(it)])


def _share(asked: Asked) -> float | None:
    return asked.right / asked.answered if asked.answered and asked.kind != "number" else None
