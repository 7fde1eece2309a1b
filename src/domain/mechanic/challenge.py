"""A challenge: a mechanic that holds the act and takes over the screens for half a minute."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, cast, get_args

import msgspec
from msgspec import Struct
from typing_extensions import TypeVar

from ..engine.challenges import runner, taps, villain
from ..engine.hooks.hooks import ChallengeHooks, Suggestion
from ..engine.host import next_action
from ..engine.players import scores
from ..engine.records import Player
from ..engine.story.scale import Scale
from ..wire.challenges import Acted, ActInChallenge
from .mechanic import Mechanic


class NoNotes(Struct, array_like=True):
    """For a challenge that needs to know only who took part."""


Notes = TypeVar("Notes", bound=Struct, default=NoNotes)


class Challenge(Mechanic, ChallengeHooks, Generic[Notes]):
    """Write `class Yours(Challenge[Part])`, where `Part` is a small Struct with what one player has done in this run.

    These *notes* are stored with the player's score, so they cost no more than a click does, however many play.
    """

    @property
    def notes(self) -> Mapping[str, Notes]:
        """Those of everyone who has any in this run, by id, in the order in which they began."""
        return self._engine.notes

    def notes_of(self, player: Player) -> Notes:
        """A player's notes, to change in place. They are made now if there are none."""
        room = self._engine
        score = room.delta.scores[player.id] = room.scores[player.id]
        room.told_alone.first[player.id] = None
        if player.id not in room.notes:
            score.notes_for, score.noted_ms = self.run.id, 0
            score.notes = room.notes[player.id] = self._notes_type()
        return cast(Notes, score.notes)

    def acted(self, player: Player, *, counted: bool = True) -> Acted:
        """A reply that has the player's `profile`, so that their phone need not wait for the next tick."""
        return Acted(counted, dict(self.profile(player)))

    @property
    def is_running(self) -> bool:
        run = self._engine.round.run
        return run is not None and run.kind == self.name

    @property
    def clock(self) -> int:
        """The time in this run. It is `room.now`, except that it stands still in a pause."""
        return runner.clock(self._engine, self.run)

    def moment_of(self, command: ActInChallenge) -> int:
        """When a tap was made: the moment that it names, unless that is still to come.

        It may be any time since the player's last tap. Bound it where an earlier moment is worth points.
        """
        return taps.moment_of(self._engine, command)

    def is_human_pace(self, player: Player, command: ActInChallenge) -> bool:
        """By the moment of the tap, so that those which a network held up are not too fast for arriving together."""
        score, late_ms = self._engine.scores[player.id], self.room.now - self.moment_of(command)
        score.paced_at += late_ms
        allowed = scores.is_human_pace(self._engine, score)
        score.paced_at -= late_ms
        return allowed

    @property
    def everyone(self) -> int:
        """How many it waits for before it ends early. One who has dropped out may be back with their taps."""
        return max(self.run.heads, len(self.players))

    def sway(self, percent: int) -> None:
        """Make a good ending easier, or harder if `percent` is negative. It does nothing unless one is still ahead.

        Its sign says whether the room or the villain won. A challenge that never calls it is judged by its turnout.
        """
        villain.sway(self._engine, self.run, percent)

    # An act that lists a challenge among its mechanics plays it once

    def is_done(self, scale: Scale) -> bool:
        return self.name not in self.room.act.mechanics or self.name in self._engine.progress.challenges

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        return None if self.is_done(self.room.scale) else next_action.start_challenge(self._engine, self.name)

    def read_notes(self, stored: object) -> Notes:
        return msgspec.convert(stored, self._notes_type)

    @cached_property
    def _notes_type(self) -> type[Notes]:
        bases = (base for kind in type(self).__mro__ for base in vars(kind).get("__orig_bases__", ()))
        given = (it for base in bases for it in get_args(base) if isinstance(it, type))
        return cast(type[Notes], next(given, NoNotes))
