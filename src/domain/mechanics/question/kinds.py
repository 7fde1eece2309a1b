"""What differs between the kinds of question: how one is laid out, what answers it takes, and how they are judged."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import cast

from msgspec import Struct

from hellowin.mechanic import ActInChallenge, Refused

from .show import Question
from .wire import Asked, Reply

LONGEST_TYPED = 60
MARKS = 24  # on the line of guesses
TAME = 0.7  # the line reaches twice as far as this share of the misses, so that a wild one does not squash the rest


class Line(Struct):
    """The room's guesses. Each mark is a guess with how many were near it, and may lie beyond either end."""

    low: float
    high: float
    marks: list[tuple[float, int]]


def layout_of(question: Question, random: Random, *, shuffle: bool) -> list[int]:
    """The options' indices, in the order in which they are shown."""
    written = list(range(len(question.options)))
    if question.kind != "order" and (question.is_poll or not shuffle):
        return written
    while True:
        shown = random.sample(written, len(written))
        # Two things that were never shown in their right order would give it away.
        if question.kind != "order" or len(written) == 2 or shown != written:
            return shown


def correct_in(layout: list[int], question: Question) -> tuple[int, ...]:
    written = range(1, len(layout) + 1) if question.kind == "order" else question.correct
    return tuple(layout.index(it - 1) + 1 for it in written)


def reply_in(command: ActInChallenge, asked: Asked) -> Reply:
    """Raises `Refused` unless the command has an answer of the question's kind."""
    options = range(1, len(asked.options) + 1)
    text = " ".join((command.text or "").split())
    match asked.kind:
        case "choice" if command.choice and command.choice in options:
            return command.choice
        case "number" if command.number is not None:
            return float(command.number)
        case "order" if command.order and sorted(command.order) == list(options):
            return command.order
        case "text" if 0 < len(text) <= LONGEST_TYPED:
            return text
    rules = {
        "choice": f"`choice` runs from 1 to {len(options)}",
        "number": "This question takes a `number`.",
        "order": f"`order` has each number from 1 to {len(options)} once.",
        "text": f"This question takes a `text` of 1 to {LONGEST_TYPED} characters.",
    }
    raise Refused("bad request", detail=rules[asked.kind])


def judge(asked: Asked, replies: Sequence[Reply], accepted: Sequence[bool]) -> list[float]:
    """Fill in the question's figures. Returns each reply's merit: 1 if it is right, and less for a near miss.

    A text was judged as it came in, since that is slow, and `accepted` has those verdicts.
    """
    merits: list[float]
    if asked.kind == "choice":
        chosen = Counter(replies)
        asked.counts = [chosen[it] for it in range(1, len(asked.options) + 1)]
        merits = [it in asked.correct for it in replies]
    elif asked.kind == "number":
        merits = _judge_guesses(asked, cast(Sequence[float], replies))
    elif asked.kind == "order":
        merits = _judge_orders(asked, [tuple(it) for it in cast(Sequence[list[int]], replies)])
    else:
        merits = list(accepted)
    asked.answered, asked.right = len(merits), merits.count(1)
    return merits


def was_right(asked: Asked, reply: Reply | None, *, accepted: bool) -> bool:
    if asked.kind == "order":
        return reply == list(asked.correct)
    return accepted or reply in (asked.closest or asked.correct)


def line_of(answer: float, guesses: Sequence[float]) -> Line:
    misses = sorted(abs(it - answer) for it in guesses if it != answer) or [1]
    reach = 2 * misses[int((len(misses) - 1) * TAME)]
    near = [answer, *(it for it in guesses if abs(it - answer) <= reach)]
    low, high = (min(near), max(near)) if min(near) < max(near) else (answer - reach, answer + reach)
    step, groups = (high - low) / MARKS or 1, dict[int, list[float]]()
    for guess in sorted(guesses):
        groups.setdefault(-1 if guess < low else MARKS + 1 if guess > high else round((guess - low) / step), []).append(
            guess
        )
    return Line(low, high, [(it[len(it) // 2], len(it)) for it in groups.values()])


def _judge_guesses(asked: Asked, guesses: Sequence[float]) -> list[float]:
    """The closest is right, and any other has the merit of the share of guesses that it beat."""
    # Rounded, or 0.1 and 0.3 would not be equally far from 0.2.
    miss_of = {it: float(f"{abs(it - (asked.answer or 0)):.12g}") for it in set(guesses)}
    misses = sorted(map(miss_of.__getitem__, guesses))
    asked.closest = tuple(sorted(it for it, miss in miss_of.items() if miss == misses[0]))[:MARKS]
    return [1 if it in asked.closest else 1 - bisect_right(misses, miss_of[it]) / len(misses) for it in guesses]


def _judge_orders(asked: Asked, orders: Sequence[tuple[int, ...]]) -> list[float]:
    """An order has the merit of the share of things that it puts in their places."""
    merit_of = {}
    for order, times in Counter(orders).items():
        in_place = [it for it, right in zip(order, asked.correct, strict=True) if it == right]
        merit_of[order] = len(in_place) / len(order)
        for option in in_place:
            asked.counts[option - 1] += times
    return [merit_of[it] for it in orders]
