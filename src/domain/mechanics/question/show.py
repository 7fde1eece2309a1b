"""A show's questions."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from hellowin.mechanic import MOST_OPTIONS, Language, Problem, ShowField, repeats

MOST_QUESTIONS = 100

QuestionText = Annotated[str, Meta(min_length=1, max_length=200)]
Option = Annotated[str, Meta(min_length=1, max_length=100)]
Options = Annotated[tuple[Option, ...], Meta(min_length=2, max_length=MOST_OPTIONS)]
Correct = Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_OPTIONS)], ...], Meta(max_length=MOST_OPTIONS)]
Seconds = Annotated[int, Meta(ge=5, le=300)]
USUAL_SECONDS = 20


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    text: QuestionText
    options: Options


class Question(Wording, frozen=True):
    """`correct` counts the options from 1. With none, it is a poll."""

    correct: Correct = ()
    seconds: Seconds = USUAL_SECONDS
    translations: Annotated[dict[Language, Wording], Meta(max_length=10)] = {}

    def __post_init__(self) -> None:
        if not all(text.strip() for text in (self.text, *self.options)):
            raise Problem("blank", "a question and its answers must not be blank")
        if max(self.correct, default=0) > len(self.options):
            english = "`correct` names answer {named}, but there are only {limit}"
            raise Problem("no-such-answer", english, named=max(self.correct), limit=len(self.options))
        if any(len(it.options) != len(self.options) for it in self.translations.values()):
            raise Problem("translation", "a translation must have as many answers as the question")


Questions = Annotated[tuple[Question, ...], Meta(max_length=MOST_QUESTIONS)]


def _faults(questions: Questions) -> Iterator[tuple[tuple[str | int, ...], Problem]]:
    """Earlier versions stored answers that read the same, so the type itself must let them through."""
    for index, question in enumerate(questions):
        wordings = {(): question} | {("translations", code): it for code, it in question.translations.items()}
        for place, wording in wordings.items():
            for twin in repeats(wording.options):
                problem = Problem("same-answers", "two answers read '{answer}'", answer=wording.options[twin])
                yield (index, *place, "options", twin), problem


QUESTIONS = ShowField[Questions](
    "questions",
    Questions,
    default=(),
    comment="Two to six answers each. `correct` counts from 1, and a question with none is a poll.",
    example='[[questions]]\ntext = "How many legs has a spider?"\noptions = ["6", "8"]\ncorrect = [2]\nseconds = 20',
    inherited=True,
    faults=_faults,
)
