"""One leader's time with the room in memory: batches and ticks go in, commits come out. Synchronous."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Self

from ...domain.engine import loop
from ...domain.engine.delta import Delta
from ...domain.engine.faults import contained
from ...domain.engine.host.panel import panel_of
from ...domain.engine.room import Room
from ...domain.engine.screens.counters import take_delta
from ...domain.engine.screens.snapshots import snapshot_of
from ...domain.engine.slices import Sliced
from ...domain.engine.story.show import Show
from ...domain.game import Game
from ...domain.wire.base import Command, Message, Refused
from ..bots.rehearsal import Rehearsal
from ..messages import Batch, Commit, PersonalEvent, PrivateUpdate, Stored, Update
from ..replies import to_json
from ..traffic import ByteRations
from .calls import CallId, CallTaker
from .records import RecordKeeper
from .roster import Roster
from .updates import fill_update

LIVELY_TICK_MS = 300  # at most


class LoadedRoom:
    """Whoever calls `cycle` must store its commit, or else drop it and load the room again."""

    def __init__(self, name: str, game: Game, room: Room, records: RecordKeeper, failed_calls: set[CallId]) -> None:
        self._name = name
        self._records = records
        self.room = room
        self._roster = Roster(self.room)
        self._rehearsal = Rehearsal(game.random)
        self._calls = CallTaker(room, self._roster, failed_calls)
        self.tick_at = room.now

    @classmethod
    def loading(
        cls,
        name: str,
        game: Game,
        stored: Stored,
        unix_ms: Callable[[], int],
        failed_calls: set[CallId],
        shows: dict[str, Show] | None = None,
        off: Collection[str] = (),
    ) -> Sliced[Self]:
        records = yield from RecordKeeper.reading(stored)
        records.saved.shows = shows or {}
        room = yield from game.opening_room(unix_ms(), ByteRations(), records.saved, off)
        return cls(name, game, room, records, failed_calls)

    def cycle(
        self,
        batches: Sequence[Batch],
        place: str | None,
        now: int,
        tick_ms: int = loop.TICK_MS,
        *,
        batching: bool = False,
    ) -> tuple[Commit, Delta] | None:
        """Apply batches in order, and a tick if one is due. None if there is nothing to store or tell.

        A `batching` cycle leaves it to the ticks to work out what follows from players' calls, which is costly.
        """
        room = self.room
        loop.pass_time(room, now)
        private: dict[str, PrivateUpdate] = defaultdict(PrivateUpdate)
        for batch in batches:
            self._take(batch, private)
        if ticks := room.now >= self.tick_at:
            self.tick_at = room.now + (min(tick_ms, LIVELY_TICK_MS) if loop.is_lively(room) else tick_ms)
            self._tick()
        if not batching:
            with contained(room, "Settling"):
                loop.settle(room)
        callers = [batch.sender for batch in batches if batch.wants_snapshot]
        delta = take_delta(room, for_snapshot=bool(callers), brief=batching and not ticks)
        if not (batches or delta) and self._records.has_head_of(room):
            return None

        changes = self._records.changes(room, delta)
        seq = self._records.head.seq
        update = Update(seq, f"{self._name}:{seq}", self._records.stamp, room.now, room.round.number)
        self._records.stamp = update.stamp
        snapshot = to_json(snapshot_of(room)) if callers or delta.restarts else None
        for sender in callers:
            private[sender].snapshot = snapshot
            delta.panel = delta.panel or panel_of(room)
        for player, event, position in delta.personal:
            personal = PersonalEvent(player, position, str(event.__struct_config__.tag), to_json(event))
            for sender in self._roster.senders_of(player):
                private[sender].personal.append(personal)
        update.wrong_guesses = [(batch.sender, batch.wrong_guesses) for batch in batches if batch.wrong_guesses]
        fill_update(update, delta, snapshot)
        return Commit(changes, update, dict(private), place), delta

    def _take(self, batch: Batch, private: dict[str, PrivateUpdate]) -> None:
        if not batch.number:
            self._calls.answer(batch)
        elif batch.number > self._records.head.marks.get(batch.sender, 0):
            self._records.mark(batch.sender, batch.number)
            own = private[batch.sender]
            own.wants_roster = not self._roster.hear(batch)
            own.answers[batch.number] = self._calls.answer(batch)

    def _tick(self) -> None:
        room = self.room
        loop.tick(room)
        with contained(room, "The roster"):
            self._roster.drop_silent()
            self._roster.age()
        with contained(room, "The bots"):
            self._rehearsal.act(room, self._call_for_bot)
        self._calls.age()

    def _call_for_bot(self, player: str, command: Command) -> Message | Refused | None:
        try:
            return loop.apply(self.room, player, command)
        except Refused as refused:
            return refused
