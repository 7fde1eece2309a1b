"""Calls on their way to the ticker, and the promise that each gets one true answer or none."""

import asyncio
import logging
import secrets
from dataclasses import dataclass, field
from typing import Protocol

from ..errors import StoreError
from ..messages import Batch, Call, Mail
from ..monitor import Monitor
from ..ports import Clock, CommandQueue
from ..replies import BUSY, OK
from .audience import Audience
from .history import History

MOST_IN_FLIGHT = 20_000
BUSY_AFTER_S = 2  # with a batch unanswered for this long, new calls are turned away
GIVE_UP_AFTER_S = 10
GATHER_S_PER_SOCKET, LONGEST_GATHER_S = 0.000004, 0.015
RETRY_S = 0.1

log = logging.getLogger(__name__)


class Asker(Protocol):
    def answer(self, call_id: int, reply: str) -> None: ...

    def lose(self) -> None:
        """The outcome of a call is unknown."""


@dataclass(slots=True)
class _Parcel:
    """A batch in the making, and then in flight. Its age counts only seconds in which this process ran."""

    batch: Batch
    askers: list[Asker] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)
    state_askers: list[Asker] = field(default_factory=list)
    opened_s: float = 0
    age_s: int = 0


class Uplink:
    def __init__(
        self, queue: CommandQueue, audience: Audience, history: History, clock: Clock, monitor: Monitor
    ) -> None:
        self.sender = secrets.token_hex(6)
        self._queue = queue
        self._audience = audience
        self._history = history
        self._clock = clock
        self._monitor = monitor
        self._open = _Parcel(Batch(self.sender, 1, []))
        self._flying: dict[int, _Parcel] = {}
        self._in_flight = 0
        self._stuck = False
        self._wanted = asyncio.Event()
        self.reply_s = 0.0

    def call(self, asker: Asker, call_id: int, call: Call) -> bool:
        """False if the call was turned away, and should be answered `busy`."""
        if (self._stuck or self._in_flight >= MOST_IN_FLIGHT) and not call.moderator:
            return False
        parcel = self._open
        if not parcel.ids:
            self.send_soon()
        parcel.batch.calls.append(call)
        parcel.askers.append(asker)
        parcel.ids.append(call_id)
        self._in_flight += 1
        return True

    def ask_state(self, asker: Asker) -> bool:
        """Like `call`. Everyone who asks in one batch shares the one snapshot that follows it."""
        if self._stuck:
            return False
        self._open.state_askers.append(asker)
        self.send_soon()
        return True

    def send_soon(self) -> None:
        if not self._wanted.is_set():
            self._open.opened_s = self._clock.monotonic_s()
            self._wanted.set()

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            await self._push(self._seal())
            await asyncio.sleep(min(LONGEST_GATHER_S, len(self._audience.connections) * GATHER_S_PER_SOCKET))

    def take_mail(self, mail: Mail) -> None:
        for number, replies in mail.answers.items():
            # The ticker has passed any earlier batch by, and now never will apply it.
            for skipped in [earlier for earlier in self._flying if earlier < number]:
                self._refuse(skipped)
            if parcel := self._land(number):
                self._answer(parcel, replies, f'"ok":true,"state":{mail.snapshot}}}' if parcel.state_askers else "")
        if mail.wants_roster:
            self._open.batch.roster = True
            self.send_soon()

    def lose_all(self) -> None:
        """Answers may have been in the updates that were missed."""
        for number in list(self._flying):
            self._lose(number)
        self._open.batch.roster = True
        self.send_soon()

    def each_second(self) -> None:
        for number, parcel in list(self._flying.items()):
            parcel.age_s += 1
            if parcel.age_s > GIVE_UP_AFTER_S:
                self._lose(number)
        self._stuck = any(parcel.age_s > BUSY_AFTER_S for parcel in self._flying.values())
        if self._audience.tabs or self._audience.awaiting_snapshot or self._flying:
            self.send_soon()  # the heartbeat

    def _seal(self) -> _Parcel:
        parcel, audience, last = self._open, self._audience, self._history.last
        batch, tabs = parcel.batch, audience.tabs
        batch.round = last.round if last else 0
        changed, audience.changed_players = tabs if batch.roster else audience.changed_players, {}
        batch.joined = {player: tabs[player][0].bot for player in changed if player in tabs}
        batch.left = [player for player in changed if player not in tabs]
        batch.wants_snapshot = bool(audience.awaiting_snapshot or parcel.state_askers)
        batch.trace = self._monitor.batch_sealed(batch, self._clock.monotonic_s() - parcel.opened_s)
        self._flying[batch.number] = parcel
        self._open = _Parcel(Batch(self.sender, batch.number + 1, []))
        return parcel

    async def _push(self, parcel: _Parcel) -> None:
        """A push that failed may have happened. Its number makes pushing it again safe."""
        number, in_doubt = parcel.batch.number, False
        while number in self._flying:
            try:
                if await self._queue.push(parcel.batch):
                    return
                if not in_doubt:
                    self._refuse(number)
                    return
            except StoreError as error:
                log.warning("Cannot reach the room's queue: %s", error)
                in_doubt = True
            await asyncio.sleep(RETRY_S)

    def _land(self, number: int) -> _Parcel | None:
        parcel = self._flying.pop(number, None)
        if parcel:
            self._in_flight -= len(parcel.ids)
            self._stuck = self._stuck and bool(self._flying)
            self._audience.stirred.set()
        return parcel

    def _answer(self, parcel: _Parcel, replies: dict[int, str], state: str) -> None:
        for position, (asker, call_id) in enumerate(zip(parcel.askers, parcel.ids, strict=True)):
            asker.answer(call_id, replies.get(position, OK))
        for asker in parcel.state_askers:
            asker.answer(0, state)
        self.reply_s = self._clock.monotonic_s() - parcel.opened_s
        self._monitor.batch_answered(parcel.batch, replies, self._history.seq, self.reply_s)

    def _refuse(self, number: int) -> None:
        if parcel := self._land(number):
            self._answer(parcel, dict.fromkeys(range(len(parcel.ids)), BUSY), BUSY)

    def _lose(self, number: int) -> None:
        if parcel := self._land(number):
            for asker in parcel.askers:
                asker.lose()
            for asker in parcel.state_askers:
                asker.answer(0, BUSY)
