"""Calls on their way to the ticker, and the promise that each gets one true answer or none."""

import asyncio
import logging
import secrets
from typing import Protocol

from msgspec import Struct

from ..errors import StoreError
from ..messages import Batch, Call, PrivateUpdate, Update
from ..monitor import Monitor
from ..ports import Clock, CommandQueue
from ..replies import BUSY, OK, Outcome, state_reply
from .cadence import LONGEST_GATHER_S, gather_s
from .connection import SNAPSHOT_POSITION, Connection
from .guess_limit import GuessLimit
from .history import History
from .socket_registry import SocketRegistry

MOST_IN_FLIGHT = 20_000
BUSY_AFTER_S = 2  # with a batch unanswered for this long, new calls are turned away
GIVE_UP_AFTER_S = 10
RETRY_S = 0.1

log = logging.getLogger(__name__)


class Caller(Protocol):
    def answer(self, call_id: int, outcome: Outcome) -> None: ...

    def lose(self) -> None:
        """The outcome of a call is unknown."""


class _PendingBatch(Struct):
    """A batch in the making, and then in flight. Its age counts only seconds in which this process ran."""

    batch: Batch
    callers: list[Caller] = []
    ids: list[int] = []
    state_callers: list[Caller] = []
    opened_s: float = 0
    age_s: int = 0


class BatchSender:
    def __init__(
        self,
        queue: CommandQueue,
        sockets: SocketRegistry,
        history: History,
        guesses: GuessLimit,
        clock: Clock,
        monitor: Monitor,
        *,
        is_permanent: bool,
    ) -> None:
        self._is_permanent = is_permanent
        self.sender = secrets.token_hex(6)
        self._queue = queue
        self._sockets = sockets
        self._history = history
        self._guesses = guesses
        self._clock = clock
        self._monitor = monitor
        self._open = _PendingBatch(Batch(self.sender, 1, []))
        self._flying: dict[int, _PendingBatch] = {}
        self._in_flight = 0
        self._stuck = False
        self._wanted = asyncio.Event()
        self.reply_s = 0.0
        self.closed = False

    def call(self, caller: Caller, call_id: int, call: Call) -> bool:
        """False if the call was turned away, and should be answered `busy`."""
        if (self._stuck or self._in_flight >= MOST_IN_FLIGHT) and not call.moderator:
            return False
        pending = self._open
        if not pending.ids:
            self.send_soon()
        pending.batch.calls.append(call)
        pending.callers.append(caller)
        pending.ids.append(call_id)
        self._in_flight += 1
        return True

    def ask_state(self, caller: Caller) -> bool:
        """Like `call`. Everyone who asks in one batch shares the one snapshot that follows it."""
        if self._stuck or self.closed:
            return False
        self._open.state_callers.append(caller)
        self.send_soon()
        return True

    def resynchronise(self, connection: Connection) -> None:
        """Have the next batch bring this socket a snapshot."""
        connection.seq = None
        connection.personal = [event for event in connection.personal or () if event[1] != SNAPSHOT_POSITION]
        self._sockets.awaiting_snapshot.add(connection)
        self._sockets.stirred.set()
        self.send_soon()

    def send_soon(self) -> None:
        if not self._wanted.is_set():
            self._open.opened_s = self._clock.monotonic_s()
            self._wanted.set()

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            process = self._sockets.process
            wait_s = gather_s(len(self._sockets.connections), process.count, process.rooms)
            # Alone, a room waits too briefly for the rota's steps.
            turn = process.rota.turn_in(wait_s) if wait_s > LONGEST_GATHER_S else None
            next_at_s = self._clock.monotonic_s() + wait_s
            await self._push(self._seal())
            await (turn or asyncio.sleep(next_at_s - self._clock.monotonic_s()))

    def take_update(self, update: Update, private: PrivateUpdate | None) -> None:
        for sender, guesses in update.wrong_guesses:
            if sender != self.sender:
                self._guesses.spend(guesses)
        if private is None:
            return
        for number, replies in private.answers.items():
            # The ticker has passed any earlier batch by, and now never will apply it.
            while (oldest := next(iter(self._flying), number)) < number:
                self._refuse(oldest)
            if pending := self._land(number):
                self._answer(pending, replies, state_reply(private.snapshot) if private.snapshot else BUSY)
        if private.wants_roster:
            self._open.batch.roster = True
            self.send_soon()

    def lose_all(self) -> None:
        """Answers may have been in the updates that were missed."""
        for number in list(self._flying):
            self._lose(number)
        self._open.batch.roster = True
        self.send_soon()

    def close(self) -> None:
        """Nothing more will be sent or answered."""
        self.closed = True
        self._seal()
        self.lose_all()

    def each_second(self) -> None:
        for number, pending in list(self._flying.items()):
            pending.age_s += 1
            if pending.age_s > GIVE_UP_AFTER_S:
                self._lose(number)
        self._stuck = any(pending.age_s > BUSY_AFTER_S for pending in self._flying.values())
        if self._sockets.tabs or self._sockets.awaiting_snapshot or self._flying or self._guesses.unreported:
            self.send_soon()  # the heartbeat

    def _seal(self) -> _PendingBatch:
        pending, sockets, last = self._open, self._sockets, self._history.last
        batch, tabs = pending.batch, sockets.tabs
        batch.round = last.round if last else 0
        if batch.roster or sockets.changed_players:
            changed, sockets.changed_players = tabs if batch.roster else sockets.changed_players, {}
            batch.joined = {player: tabs[player][0].bot for player in changed if player in tabs}
            batch.left = [player for player in changed if player not in tabs]
        # A panel alone sends no heartbeat to a permanent room, which so could not tell that it is still there.
        batch.wants_panel = self._is_permanent or bool(sockets.moderators)
        batch.wants_snapshot = bool(sockets.awaiting_snapshot or pending.state_callers)
        batch.wrong_guesses, self._guesses.unreported = self._guesses.unreported, 0
        batch.trace = self._monitor.batch_sealed(batch, self._clock.monotonic_s() - pending.opened_s)
        self._flying[batch.number] = pending
        self._open = _PendingBatch(Batch(self.sender, batch.number + 1, []))
        return pending

    async def _push(self, pending: _PendingBatch) -> None:
        """A push that failed may have happened. Its number makes pushing it again safe."""
        number, in_doubt = pending.batch.number, False
        while number in self._flying:
            try:
                if await self._queue.push(pending.batch):
                    return
                if not in_doubt:
                    self._refuse(number)
                    return
            except StoreError as error:
                log.warning("Cannot reach the room's queue: %s", error)
                in_doubt = True
            await asyncio.sleep(RETRY_S)

    def _land(self, number: int) -> _PendingBatch | None:
        pending = self._flying.pop(number, None)
        if pending:
            self._in_flight -= len(pending.ids)
            self._stuck = self._stuck and bool(self._flying)
        return pending

    def _answer(self, pending: _PendingBatch, replies: dict[int, Outcome], state: Outcome) -> None:
        for position, (caller, call_id) in enumerate(zip(pending.callers, pending.ids, strict=True)):
            caller.answer(call_id, replies.get(position, OK))
        for caller in pending.state_callers:
            caller.answer(0, state)
        self.reply_s = self._clock.monotonic_s() - pending.opened_s
        self._monitor.batch_answered(pending.batch, replies, self._history.seq, self.reply_s)

    def _refuse(self, number: int) -> None:
        if pending := self._land(number):
            self._answer(pending, dict.fromkeys(range(len(pending.ids)), BUSY), BUSY)
            self._sockets.stirred.set()

    def _lose(self, number: int) -> None:
        if pending := self._land(number):
            for caller in pending.callers:
                caller.lose()
            for caller in pending.state_callers:
                caller.answer(0, BUSY)
