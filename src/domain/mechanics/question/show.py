"""A show's questions."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hellowin.mechanic import MOST_OPTIONS, Language, Number, Phrase, Picture, Problem, ShowField, repeats

MOST_QUESTIONS = 100
USUAL_SECONDS = 20

Kind = Literal["choice", "number", "order", "text"]
QuestionText = Annotated[str, Meta(min_length=1, max_length=200)]
Options = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=100)], ...], Meta(max_length=MOST_OPTIONS)]
Correct = Annotated[tuple[Annotated[int, Meta(ge=1, le=MOST_OPTIONS)], ...], Meta(max_length=MOST_OPTIONS)]
Accepted = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...], Meta(max_length=10)]
Seconds = Annotated[int, Meta(ge=5, le=300)]

# The fields that say what is right. A question has only those of its kind.
_FIELDS: dict[Kind, tuple[str, ...]] = {
    "choice": ("options", "correct"),
    "number": ("answer",),
    "order": ("options",),
    "text": ("words",),
}


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """A question in another language. Its `words` are accepted from every guest."""

    text: QuestionText
    options: Options = ()
    words: Accepted = ()
    explanation: Phrase = ""


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """What is right depends on the `kind`.

    A `choice` has `options`, of which `correct` counts the right ones from 1. With none, it is a poll.
    A `number` has its `answer`, an `order` has its `options` in their right order, and a `text` accepts any of `words`.
    """

    text: QuestionText
    options: Options = ()
    correct: Correct = ()
    seconds: Seconds = USUAL_SECONDS
    translations: Annotated[dict[Language, Wording], Meta(max_length=10)] = {}
    kind: Kind = "choice"
    answer: Number | None = None
    words: Accepted = ()
    explanation: Phrase = ""
    round: Annotated[str, Meta(max_length=40)] = ""
    spare: bool = False  # it is woven in only if the evening has a length with time for it
    double: bool = False
    picture: Picture | None = None
    sharpen: bool = False  # the picture begins as a blur, and clears while the clock runs
    result_picture: Picture | None = None

    def __post_init__(self) -> None:
        for problem in self._problems():
            raise problem

    @property
    def is_poll(self) -> bool:
        return self.kind == "choice" and not self.correct

    def _problems(self) -> Iterator[Problem]:
        own = _FIELDS[self.kind]
        if not all(text.strip() for text in (self.text, *self.options, *self.words)):
            yield Problem("blank", "a question and its answers must not be blank")
        for name in ("options", "correct", "answer", "words"):
            if name not in own and getattr(self, name) not in (None, ()):
                yield Problem("other-field", "a `{kind}` question has no `{name}`", kind=self.kind, name=name)
        if "options" in own and len(self.options) < 2:
            yield Problem("two-answers", "a question needs at least two answers")
        if self.kind == "number" and self.answer is None:
            yield Problem("no-number", "a `number` question needs its `answer`")
        if self.kind == "text" and not self.words:
            yield Problem("no-words", "a `text` question needs the `words` that are right")
        if max(self.correct, default=0) > len(self.options):
            english = "`correct` names answer {named}, but there are only {limit}"
            yield Problem("no-such-answer", english, named=max(self.correct), limit=len(self.options))
        if any(len(it.options) != len(self.options) for it in self.translations.values()):
            yield Problem("translation", "a translation must have as many answers as the question")


Questions = Annotated[tuple[Question, ...], Meta(max_length=MOST_QUESTIONS)]


def _faults(questions: Questions) -> Iterator[tuple[tuple[str | int, ...], Problem]]:
    """Earlier versions stored answers that read the same, so the type itself must let them through."""
    for index, question in enumerate(questions):
        translated = [(("translations", code), it.options) for code, it in question.translations.items()]
        for place, options in [((), question.options), *translated]:
            for twin in repeats(options):
                problem = Problem("same-answers", "two answers read '{answer}'", answer=options[twin])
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

SHUFFLE = ShowField[bool](
    "shuffle_answers",
    bool,
    default=False,
    comment="Show each question's answers in a new order. A poll keeps its own.",
    example="shuffle_answers = true",
)

SHARE = ShowField[int](
    "quiz_share",
    Annotated[int, Meta(ge=10, le=90)],
    default=60,
    comment="The questions' share of the points, in per cent. From 60, right answers outweigh the fastest tapping.",
    example="quiz_share = 60",
)
