"""Which of a show's questions an evening has had, though the host may edit the list meanwhile.

A sheet gives its questions no ids, so they are followed as a reader would follow them: two alike are two questions, and
one that was asked is still the same after a typo in it has been mended.
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import Struct, msgpack

from .show import Question

LEAST_LIKENESS = 0.8


class Had(Struct):
    """`listed` has a fingerprint of each question that the show had when the last of `questions` was asked."""

    questions: list[Question] = []
    listed: list[int] = []


def follow_edits(had: Had, questions: Sequence[Question]) -> Had:
    """The same questions, in the wording that the show now gives them."""
    listed = list(map(_fingerprint, questions))
    if listed == had.listed or not had.questions:
        return Had(list(had.questions), listed)
    added, kept, followed = Counter(listed) - Counter(had.listed), Counter(listed), []
    for asked in had.questions:
        new = (it for it, mark in zip(questions, listed, strict=True) if added[mark] > 0 and _is_mended(asked, it))
        now = asked if kept[_fingerprint(asked)] > 0 else next(new, asked)
        added[_fingerprint(now)] -= now is not asked
        kept[_fingerprint(now)] -= 1
        followed.append(now)
    return Had(followed, listed)


def unasked(had: Had) -> set[int]:
    """The indices of the listed questions that it has not had."""
    asked, left = Counter(map(_fingerprint, had.questions)), set()
    for index, mark in enumerate(had.listed):
        asked[mark] -= 1
        if asked[mark] < 0:
            left.add(index)
    return left


def _fingerprint(question: Question) -> int:
    return zlib.crc32(msgpack.encode(question))


def _is_mended(old: Question, new: Question) -> bool:
    """A similar question with another right answer is another question, as `2 + 3` is beside `2 + 2`."""
    if old.text == new.text and sorted(old.options) == sorted(new.options):
        return True
    same_answers = old.options == new.options or sum(map(str.__ne__, old.options, new.options)) <= 1
    same_solution = (old.correct, old.answer, old.words) == (new.correct, new.answer, new.words)
    return same_solution and same_answers and _alike(old.text, new.text)


def _alike(old: str, new: str) -> bool:
    return SequenceMatcher(None, old.casefold(), new.casefold()).ratio() >= LEAST_LIKENESS
