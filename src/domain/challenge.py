"""What every kind of challenge shares. A challenge holds the act and takes over the screens for half a minute."""

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct, structs

from .engine.bots import Behaviour
from .engine.mechanic import Fields, Mechanic
from .engine.records import Score
from .engine.room import Room
from .engine.scores import is_human_pace
from .wire.base import Command
from .wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from .wire.records import Walker

if TYPE_CHECKING:
    from .protocol import Snapshot

SHORTEST_MINUTES = 5
AHEAD_MS = 150  # how far a phone's clock may run ahead of the server's


class Run(Struct):
    """One challenge, from its introduction to the end of its result. It is played from `starts_at` to `ends_at`."""

    id: int
    kind: str
    starts_at: int
    ends_at: int
    began_at: int
    until: int | None = None  # set with the result
    named: list[tuple[str, int]] = []  # the players whom the result names, each with a figure
    follows: str | None = None  # the kind that starts when this one is over
    boon: float = 0  # what its result did to the fight, in per cent
    heads: int = 0  # who had a character when it began
    back_at: int = 0  # when the server last came back from being away


class Contestant(Behaviour):
    """A bot's way of playing one kind of challenge."""

    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> tuple[Command | None, int]:
        """Asked between `starts_at` and `ends_at`."""
        raise NotImplementedError


class Challenge(Mechanic):
    """One kind of challenge. Its `state` is made afresh for each run, unless `begin` keeps some of it.

    What it knows of each player is a few whole numbers, their `notes`. These are stored with the score, so they cost
    no more than a click does, however many play.
    """

    play_ms: ClassVar[int]
    blank_notes: ClassVar[tuple[int, ...]] = (0,)
    open_early: ClassVar[bool] = False
    """It takes answers during the introduction too."""
    favoured: ClassVar[bool] = False
    """While it is available it is woven in first, and again after each other challenge."""

    run: Run

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.notes: dict[str, list[int]] = {}

    @property
    def is_available(self) -> bool:
        """Whether it has anything to play, and so may be woven in."""
        return True

    def check(self, command: StartChallenge) -> None:
        """Raise `Refused` if it cannot start so. Nothing may change here."""

    def begin(self, command: StartChallenge) -> None:
        """`run` is new. It may move `run.ends_at`."""
        self.state = type(self.state)()

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        """A tap or an answer. Check it first, and then change `notes_of(score)`."""
        raise NotImplementedError

    def follow(self) -> None:
        """On each tick while it is played. It may move `run.ends_at`."""

    def postpone(self, ms: int) -> None:
        """The server was away, and `run` has been put back by so long. Do the same to each moment in `state`."""

    def finish(self) -> None:
        """Give the points, and name the winners in `run.named`."""

    def live(self) -> dict[str, Any]:
        """What every screen shows of it now. It is asked on each tick, not for each tap."""
        return {}

    def wording(self) -> tuple[str | None, list[str] | None]:
        """What it asks and the answers to choose from, if it has them."""
        return None, None

    def own(self, notes: list[int]) -> Fields:
        """What a player is told of their own part, in replies and in `me`."""
        return {}

    def notes_of(self, score: Score) -> list[int]:
        """A player's notes for this run, to change in place."""
        self.room.delta.scores[score.id] = score
        if score.id not in self.notes:
            score.notes_for, score.notes, score.noted_ms = self.run.id, list(self.blank_notes), 0
            self.notes[score.id] = score.notes
        return self.notes[score.id]

    def moment_of(self, command: ActInChallenge) -> int:
        """When a tap was made: the moment that it names, unless that is still to come.

        It may be any time since the player's last tap. Bound it where an earlier moment is worth points.
        """
        now = self.room.now
        return command.at if command.at and command.at <= now + AHEAD_MS else now

    def is_human_pace(self, score: Score, command: ActInChallenge) -> bool:
        """By the moment of the tap, so that those which a network held up are not too fast for arriving together."""
        late_ms = self.room.now - self.moment_of(command)
        score.rested_at += late_ms
        allowed = is_human_pace(self.room, score)
        score.rested_at -= late_ms
        return allowed

    @property
    def everyone(self) -> int:
        """How many it waits for before it ends early. One who has dropped out may be back with their taps."""
        return max(self.run.heads, len(self.players))

    def portrait(self, player: str | None) -> dict[str, Any] | None:
        """What a screen needs to draw a player, who in a large room may not be among its characters."""
        record = self.room.players.get(player or "")
        if record is None or record.look is None or not record.name:
            return None
        return {"id": record.id, "name": record.name, "look": structs.asdict(record.look)}

    @property
    def fight_is_ahead(self) -> bool:
        kinds, ahead = self.room.mechanics.catalog.mechanics, self.room.show.acts[self.room.progress.index + 1 :]
        return any(kinds.get(name, Mechanic).decides_ending for act in ahead for name in act.mechanics)

    def sway(self, percent: int) -> None:
        """Make the fight ahead, if there is one, easier, or harder if `percent` is negative.

        A longer evening has more challenges, so each counts for less.
        """
        if self.fight_is_ahead:
            boons, minutes = self.room.round.boons, self.room.record.host.pace or SHORTEST_MINUTES
            share = percent * SHORTEST_MINUTES / minutes
            boons[self.name] = boons.get(self.name, 0) + share
            self.run.boon = round(self.run.boon + share, 1)
