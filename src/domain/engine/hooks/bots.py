"""How a bot decides what a lively guest would do next, judged from what a phone can see."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from ...wire.base import Command, Message, Refused
from ...wire.challenges import ActInChallenge, ChallengeView
from ...wire.commands import Register
from ...wire.people import Walker
from ...wire.snapshot import Snapshot

TAPS_PER_S = 4.0
GLANCE_MS = 700  # between actions that take some thought
RETURN_MS = 8000  # before knocking again, after being turned away or taken out
STILL_THINKING = 0.8  # at each glance at a question
RESTLESS = 0.3  # the share of idle moments spent on some amusement

Outcome = Message | Refused | None
Turn = tuple[Command | None, int]
"""What to send now, if anything, and the server time at which to ask again."""


class Behaviour:
    """One bot's way of playing one mechanic."""

    whim: ClassVar[float] = 0
    """How likely `amuse` is to be chosen, beside that of other mechanics."""

    def __init__(self, brain: "Brain") -> None:
        self.brain = brain
        self.random = brain.random

    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        """Asked while the mechanic is in play. None leaves the turn to the act's next mechanic."""
        return None

    def amuse(self, state: Snapshot, me: Walker, now: int) -> Command | None:
        """Something to do in an idle moment."""
        return None

    def learn(self, command: Command, outcome: Outcome) -> None:
        """The reply to a command that it chose, or the refusal. It may come late, or never."""


class Contestant(Behaviour):
    """A bot's way of playing one kind of challenge. This one taps, or if there are answers it thinks and guesses."""

    _answered = 0

    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        """Asked between `starts_at` and `ends_at`."""
        if not challenge.options:
            return ActInChallenge(challenge.id), self.brain.after(now, self.brain.tap_ms)
        if self._answered == challenge.id or self.random.random() < STILL_THINKING:
            return None, self.brain.after(now)
        self._answered = challenge.id
        return ActInChallenge(challenge.id, self.random.randint(1, len(challenge.options))), self.brain.after(now)


class Brain:
    """One bot. Call `decide`, send the command if there is one, and pass its outcome to `learn`.

    `rate` is taps a second. `words` are answers that it has been told.
    """

    def __init__(
        self,
        random: Random,
        behaviours: Mapping[str, type[Behaviour]],
        name: str,
        *,
        rate: float = TAPS_PER_S,
        words: Sequence[str] = (),
    ) -> None:
        self.random = random
        self.name = name
        self.tap_ms = 1000 / rate
        self.words = words
        self.behaviours = {mechanic: kind(self) for mechanic, kind in behaviours.items()}
        self._learners = [it for it in self.behaviours.values() if type(it).learn is not Behaviour.learn]
        self._was_in, self._knock_at = False, 0

    def decide(self, state: Snapshot, me: Walker | None, now: int) -> Turn:
        if me is None:
            return self._knock(now)
        self._was_in = True
        if state.challenge:
            return self._compete(state, state.challenge, me, now)
        for mechanic in state.playing.mechanics:
            if (behaviour := self.behaviours.get(mechanic)) and (turn := behaviour.decide(state, me, now)):
                return turn
        return self.linger(state, me, now)

    def learn(self, command: Command, outcome: Outcome) -> None:
        if outcome is not None:
            for behaviour in self._learners:
                behaviour.learn(command, outcome)

    def linger(self, state: Snapshot, me: Walker, now: int) -> Turn:
        return (self.amuse(state, me, now) if self.random.random() < RESTLESS else None), self.after(now)

    def amuse(self, state: Snapshot, me: Walker, now: int) -> Command | None:
        pastimes = [it for name, it in self.behaviours.items() if it.whim and name in state.playing.mechanics]
        if not pastimes:
            return None
        return self.random.choices(pastimes, [it.whim for it in pastimes])[0].amuse(state, me, now)

    def after(self, now: int, about_ms: float = GLANCE_MS) -> int:
        """A moment roughly that much later, since people keep no exact time."""
        return now + 1 + int(about_ms * (0.6 + 0.8 * self.random.random()))

    def _compete(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        contestant = self.behaviours.get(challenge.kind)
        if challenge.starts_at <= now < challenge.ends_at and isinstance(contestant, Contestant):
            return contestant.play(state, challenge, me, now)
        return None, self.after(now, 300)

    def _knock(self, now: int) -> Turn:
        if self._was_in:
            self._was_in, self._knock_at = False, self.after(now, RETURN_MS)
        if now < self._knock_at:
            return None, self.after(now)
        self._knock_at = self.after(now, RETURN_MS)
        return Register(self.name), self.after(now)
