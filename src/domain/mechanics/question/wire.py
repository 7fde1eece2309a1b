"""What the export asks about the questions. Guests answer them with the calls that all challenges share."""

from hellowin.mechanic import Command, Message


class GetAnswers(Command, tag="answers"):
    """Ask for the questions so far, and for these players' answers."""

    players: list[str]


class Asked(Message):
    """`counts` says how many chose each option."""

    number: int
    round: int
    text: str
    options: tuple[str, ...]
    correct: tuple[int, ...]
    counts: list[int]


class Answers(Message):
    """`given` has each player's choices, by the question's number."""

    asked: list[Asked]
    given: dict[str, dict[int, int]]
