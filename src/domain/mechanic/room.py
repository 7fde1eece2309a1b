"""`self.room`: the time, the luck and the story, as far as a mechanic may know and move them."""

from random import Random

from ..engine.challenges import villain, weaving
from ..engine.hooks.hooks import Suggestion
from ..engine.hooks.keys import Keys
from ..engine.host import next_action
from ..engine.room import Room
from ..engine.story import goals, owl, rounds, schedule
from ..engine.story.scale import Scale
from ..engine.story.show import Act, Show
from ..wire.base import Transition


class RoomHandle:
    def __init__(self, room: Room, keys: Keys) -> None:
        self._room, self._keys = room, keys

    @property
    def now(self) -> int:
        """Unix ms."""
        return self._room.now

    @property
    def random(self) -> Random:
        return self._room.random

    # The evening

    @property
    def show(self) -> Show:
        return self._room.show

    @property
    def round(self) -> int:
        """It rises with each reset, jump, wipe and replay."""
        return self._room.round.number

    @property
    def evening(self) -> int:
        """The round in which this run of the show began. A replay leaves it as it is."""
        return self._room.round.evening

    @property
    def minutes(self) -> int | None:
        """The evening's length, if the host has set one."""
        return self._room.record.host.pace

    @property
    def scored_since(self) -> int:
        """The first round whose results are in the scores. It changes when they start afresh, as in a rehearsal."""
        return self._room.record.first_scored_round

    @property
    def is_rehearsal(self) -> bool:
        return self._room.record.host.rehearsal is not None

    @property
    def is_on_autopilot(self) -> bool:
        return self._room.record.host.auto

    @property
    def wipes(self) -> int:
        return self._room.record.wipes

    @property
    def is_over(self) -> bool:
        """Whether the last act has begun. No score changes then."""
        return self._room.is_over

    def figure(self, name: str) -> int:
        """How many steps of this name the whole round has had."""
        return self._room.round.figures.get(self._keys.peek(name), 0)

    @property
    def fresh_challenges(self) -> list[str]:
        """The kinds that the show could play next without playing one again before another has had its turn."""
        return weaving.fresh(self._room)

    # The act

    @property
    def act(self) -> Act:
        return self._room.act

    @property
    def act_index(self) -> int:
        return self._room.progress.index

    @property
    def is_paused(self) -> bool:
        """Whether the act stands still, because the moderator has paused it or a challenge is running."""
        return self._room.is_paused

    @property
    def challenge(self) -> int | None:
        """The id of the challenge that is running."""
        run = self._room.round.run
        return run.id if run else None

    @property
    def is_finished(self) -> bool:
        """Whether `finish_act` has been called. The next act begins a moment later."""
        return self._room.progress.finished

    @property
    def played_ms(self) -> int:
        """For how long the act has been played. A pause adds nothing."""
        return self._room.progress.played_ms

    @property
    def budget_ms(self) -> int | None:
        """The act's share of the evening, if that has a length."""
        return schedule.act_budget_ms(self._room)

    @property
    def still_ms(self) -> int:
        """For how long the goal has not moved."""
        return next_action.still_ms(self._room)

    @property
    def quiet_at(self) -> int:
        """When the owl will have finished speaking."""
        return owl.talking_until(self._room)

    @property
    def scale(self) -> Scale:
        return self._room.scale

    def target(self, name: str, scale: Scale | None = None) -> int:
        """One of this mechanic's `targets`, with the moderator's bonus, at this scale or else at the room's."""
        return (scale or self._room.scale).sizes[self._keys.peek(name)]

    def resize(self) -> None:
        """Have `targets` asked again, since something other than the crowd or the act has changed them."""
        self._room.scales.clear()
        self._room.scale = goals.scale_at(self._room, self._room.record.host.k)

    def move_on_if(self, stuck: bool) -> Suggestion:
        """For `suggest`: force the next act, or else wait."""
        return next_action.force_if(self._room, stuck)

    def make_due(self, transition: Transition) -> None:
        """While the room is settling: have a worker send this command, which is applied if it is still due then."""
        self._room.due.append(transition)

    def replay(self, index: int) -> None:
        """Go back to this act. The evening's figures, boons and questions stay as they are."""
        rounds.replay(self._room, index)

    def show_now(self) -> None:
        """Tell the screens of this commit's changes at once, though it is not yet their turn."""
        self._room.delta.urgent = True

    # Large things, which a route has added to the blob store. A mechanic keeps only their ids

    def hold(self, *blobs: str) -> None:
        """Keep these with this commit, or they expire. Call it again when there is a change in who may fetch them."""
        self._room.delta.blobs |= dict.fromkeys(blobs, True)

    def release(self, *blobs: str) -> None:
        """Delete these with this commit."""
        self._room.delta.blobs |= dict.fromkeys(blobs, False)

    # What is at stake

    @property
    def ending(self) -> str | None:
        """`won` or `lost`, once a mechanic has decided it."""
        return self._room.round.ending

    @property
    def ending_is_ahead(self) -> bool:
        """Whether a later act can be lost."""
        return villain.ending_is_ahead(self._room)

    @property
    def boon(self) -> int:
        """How much easier the challenges have made a good ending, in per cent. It is negative for harder."""
        return self._room.round.boon

    def double_points(self, until: int) -> None:
        self._room.round.doubled_until = until

    @property
    def awards(self) -> list[str]:
        """Every mechanic's counts that earn an award, as `guests.counts` has them."""
        kinds = self._room.catalog.mechanics.items()
        keys = (goals.keys_of(self._room, name).peek(count) for name, kind in kinds for count in kind.awards)
        return list(dict.fromkeys(keys))
