"""What the quiz stores: for the room, for a player during a question, and for a player over the evening."""

from msgspec import Struct, field

from .identity import Had
from .kinds import Line, was_right
from .points import LEAST_WORTH
from .show import Question, Wording
from .wire import Asked, Reply


class Leader(Struct, array_like=True):
    id: str
    gained: int
    climbed: int  # places


class Quiz(Struct):
    """`asked` are those that came to a result. The fields after `last_real` are about the `current` one."""

    asked: list[Asked] = []
    had: Had = field(default_factory=Had)
    last_real: int | None = None  # during a rehearsal: the number of the last question before it
    current: Asked | None = None
    question: Question | None = None  # as it was written
    translations: dict[str, Wording] = {}  # with the options as they are shown
    play_ms: int = 0
    worth: int = LEAST_WORTH
    place: tuple[int, int] | None = None  # 3 of 12
    opens_round: bool = False
    teams: list[dict[str, int]] = []  # how many of each answered, and how many rightly
    leaders: list[Leader] = []
    line: Line | None = None
    mistakes: list[tuple[str, int]] = []  # the wrong texts that were typed most, for the host alone


class Answer(Struct, array_like=True):
    """A text is known to be `right` at once, and any other reply with the result."""

    reply: Reply = 0
    took_ms: int = 0
    right: bool = False
    points: int = 0


class Given(Struct, array_like=True):
    """One player's replies by the question's number, and the numbers of the texts that were `accepted`."""

    replies: dict[int, Reply] = {}
    accepted: list[int] = []

    def was_right(self, asked: Asked) -> bool:
        return was_right(asked, self.replies.get(asked.number), accepted=asked.number in self.accepted)
