"""What the host and a report ask about the questions. Guests answer them with the calls that all challenges share."""

from hellowin.mechanic import Command, Message

from .show import Kind

Reply = int | float | list[int] | str
"""One player's answer: the option that they chose, their number, the options in their order, or their text."""


class GetAnswers(Command, tag="answers"):
    """Ask for the questions so far, and for these players' answers."""

    players: list[str]


class ListQuestions(Command, tag="question.list"):
    """Ask for the show's questions, in the order of their rounds."""


class GetReport(Command, tag="question.report"):
    """Ask how the questions have gone since the scores were last cleared."""


class Tally(Message):
    """Of those who `answered` a question, so many were `right`. A question with a number to guess has no `share`."""

    number: int
    text: str
    solution: str | float | None
    answered: int
    right: int
    share: float | None


class Paper(Message):
    """One guest's replies by the question's number, and the numbers of those that were right."""

    name: str
    replies: dict[int, str | float]
    right: list[int]


class Report(Message):
    """`questions` are hardest first. `papers` are those of the guests with the most points, and there may be `more`."""

    questions: list[Tally]
    papers: list[Paper]
    more: bool


class Listed(Message):
    """`challenge.start` takes its `pick`."""

    pick: int
    text: str
    round: str
    asked: bool


class QuestionList(Message):
    questions: list[Listed]


class Asked(Message):
    """A question as the room saw it, so `options` may have been shuffled. They are counted from 1.

    `correct` has the right options of a choice, or all those of an order as they belong. `counts` says how many chose
    each option, or put it in its place. Of those who `answered`, so many were `right`: for a number, the closest.
    `round` is the room's, and `round_name` the quiz's.
    """

    number: int
    round: int
    text: str
    options: tuple[str, ...]
    correct: tuple[int, ...]
    counts: list[int]
    kind: Kind = "choice"
    answer: float | None = None
    words: tuple[str, ...] = ()
    round_name: str = ""
    answered: int = 0
    right: int = 0
    closest: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if self.kind == "choice":  # format 2 stored only the counts
            self.answered, self.right = sum(self.counts), sum(self.counts[it - 1] for it in set(self.correct))

    @property
    def is_poll(self) -> bool:
        return self.kind == "choice" and not self.correct

    @property
    def solution(self) -> str | float | None:
        """The right answer as a person reads it. A poll has none."""
        if self.kind == "order":
            return self.spell(list(self.correct))
        return " / ".join(self.words or (self.options[it - 1] for it in self.correct)) or self.answer

    def spell(self, reply: Reply) -> str | float:
        """A player's answer as a person reads it."""
        if isinstance(reply, list):
            return " → ".join(self.options[it - 1] for it in reply)
        return self.options[int(reply) - 1] if self.kind == "choice" else reply


class Answers(Message):
    """`given` has each player's replies by the question's number, and `right` the numbers of those that were right."""

    asked: list[Asked]
    given: dict[str, dict[int, Reply]]
    right: dict[str, list[int]] = {}  # noqa: RUF012
