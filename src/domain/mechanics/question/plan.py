"""Where in the evening each of a show's questions is asked, and whether they all fit. A question is its index."""

import msgspec
from msgspec import Struct

from hellowin.mechanic import Message, Show, most_held_ms

from .show import QUESTIONS, Question

NAME = "question"
AROUND_MS = 12_000  # a question's introduction and result
SPARE_SHARE = 2 / 3  # of the time that challenges can have: spare questions leave the rest to the other kinds
SHORT_MINUTES, SHORT_SPARE_MS = 5, 64_000  # more than two spare questions would leave that evening no other challenge


class Placing(Struct, frozen=True, forbid_unknown_fields=True):
    """What an act asks: a `round` by its name, `all` that no other act has, or with neither just the next question."""

    round: str = ""
    all: bool = False


class Plan(Struct, frozen=True):
    """`order` has every question, with those of a round together. `acts` has each act's own, by the act's index."""

    order: list[int]
    acts: dict[int, list[int]]
    woven: list[int]


class Fit(Message):
    """The questions that will be asked take about `needs_ms`, and an evening of that length `has_ms` for them.

    If they need more they are still all asked, and the evening runs over. `left_out` are never asked unless the host
    picks them, since they are in no act and the show's `challenges` lack them. `empty_rounds` are named only by acts.
    """

    questions: int
    needs_ms: int
    has_ms: int | None
    left_out: int
    empty_rounds: list[str]


def length_ms(question: Question) -> int:
    return AROUND_MS + question.seconds * 1000


def plan_of(show: Show, minutes: int | None) -> Plan:
    questions, placings = QUESTIONS.of(show), _placings(show)
    rounds = [_folded(it.round) for it in questions]
    order = sorted(range(len(questions)), key=lambda it: rounds.index(rounds[it]) if rounds[it] else it)
    left, acts = order, dict[int, list[int]]()
    for index, placing in sorted(placings.items(), key=lambda it: not it[1].round):
        acts[index] = [it for it in left if not placing.round or rounds[it] == _folded(placing.round)]
        left = [it for it in left if it not in acts[index]]
    if not _is_woven(show):
        return Plan(order, acts, [])
    free_ms = most_held_ms(show, minutes) * SPARE_SHARE if minutes else 0
    if minutes == SHORT_MINUTES:
        free_ms = min(free_ms, SHORT_SPARE_MS)
    free_ms -= sum(length_ms(questions[it]) for it in order if it not in left or not questions[it].spare)
    woven = [it for it in left if not questions[it].spare or (free_ms := free_ms - length_ms(questions[it])) >= 0]
    return Plan(order, acts, woven)


def fit_of(show: Show, minutes: int | None) -> Fit:
    questions, plan = QUESTIONS.of(show), plan_of(show, minutes)
    asked = {*plan.woven, *(it for own in plan.acts.values() for it in own)}
    return Fit(
        questions=len(asked),
        needs_ms=sum(length_ms(questions[it]) for it in asked),
        has_ms=most_held_ms(show, minutes) if minutes else None,
        left_out=sum(not (it in asked or questions[it].spare) for it in plan.order),
        empty_rounds=[it.round for index, it in _placings(show).items() if it.round and not plan.acts[index]],
    )


def _placings(show: Show) -> dict[int, Placing]:
    given = {index: act.mechanics[NAME] for index, act in enumerate(show.acts[:-1]) if NAME in act.mechanics}
    return {index: it for index, own in given.items() if (it := msgspec.convert(own, Placing)).round or it.all}


def _is_woven(show: Show) -> bool:
    return show.challenges is None or NAME in show.challenges


def _folded(name: str) -> str:
    return name.strip().casefold()
