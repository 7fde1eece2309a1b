"""The room's loop: win the lease, load, then read, apply and commit until anything goes wrong, and start again."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from ...domain.faults import note_fault
from ...domain.records import Core
from ..errors import StoreError
from ..monitor import Monitor
from ..ports import Clock, CommandQueue, Lease, RoomStore, TransitionJobs
from .offers import Offers
from .term import CallId, Game, RuleFailed, Term

STANDBY_S = 0.25
RENEW_S = 0.5
AFTER_CRASH_S = 1.0

log = logging.getLogger(__name__)


class Deposed(Exception):
    """Another ticker leads, or the store has moved on without this one."""


@dataclass
class Ticker:
    """`on_epoch` tells the gardens the number of wipes, and returns the number that they know of."""

    game: Game
    lease: Lease
    store: RoomStore
    queue: CommandQueue
    jobs: TransitionJobs
    clock: Clock
    monitor: Monitor
    on_epoch: Callable[[int], Awaitable[int]]

    def __post_init__(self) -> None:
        self._token = secrets.token_hex(8)
        self._failed_calls: set[CallId] = set()
        self._fault: tuple[str, Exception] | None = None
        self._epoch: int | None = None

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(await self._try_to_lead())
        finally:
            with suppress(StoreError):
                await self.lease.release(self._token)

    async def _try_to_lead(self) -> float:
        """Returns how long to wait before trying again."""
        try:
            if await self.lease.hold(self._token):
                await self._lead()
        except RuleFailed as failed:
            self._failed_calls.add(failed.call)
            self._fault = str(failed), failed.__cause__ if isinstance(failed.__cause__, Exception) else failed
            return 0
        except Deposed:
            log.warning("This ticker no longer leads")
        except StoreError as error:
            log.error("The room cannot be stored: %s", error)
        except Exception as error:
            log.exception("The room's loop failed")
            self._fault = "The room's loop", error
            return AFTER_CRASH_S
        finally:
            self.monitor.leading(None)
        return STANDBY_S

    async def _lead(self) -> None:
        clock = self.clock
        term = Term(secrets.token_hex(4), self.game, await self.store.load(), clock.unix_ms(), self._failed_calls)
        room, offers = term.room, Offers(self.jobs, self.monitor)
        offset_ms = room.now - clock.monotonic_s() * 1000
        if self._fault:
            note_fault(room, *self._fault)
            self._fault = None
        self.monitor.leading(room)

        place: str | None = None
        renew_at = measure_at = 0.0
        while True:
            if clock.monotonic_s() >= renew_at:
                renew_at = clock.monotonic_s() + RENEW_S
                if not await self.lease.hold(self._token):
                    raise Deposed
                await self._agree_on_epoch(room.core)
            if clock.monotonic_s() >= measure_at:
                measure_at = clock.monotonic_s() + 1
                self.monitor.queue_measured(await self.queue.depth())
            read = await self.queue.read(place, max(0, term.tick_at - offset_ms - clock.monotonic_s() * 1000) / 1000)
            place = read[-1][0] if read else place
            batches = [batch for _, batch in read]

            traces = self.monitor.commit_begun(batches)
            cycle = term.cycle(batches, place if read else None, round(offset_ms + clock.monotonic_s() * 1000))
            if cycle:
                commit, news = cycle
                commit.update.traces = traces
                began_s = clock.monotonic_s()
                if not await self.store.commit(self._token, commit):
                    raise Deposed
                self.monitor.committed(room, news, clock.monotonic_s() - began_s)
                if self._failed_calls:
                    passed = {(batch.sender, batch.number) for batch in batches}
                    self._failed_calls -= {call for call in self._failed_calls if call[:2] in passed}
                for error in news.errors:
                    log.error("A rule or the policy failed", exc_info=error)
                if news.wiped:
                    await self._agree_on_epoch(room.core)
            offers.offer_due(room)

    async def _agree_on_epoch(self, core: Core) -> None:
        if core.wipes != self._epoch:
            try:
                self._epoch = core.wipes = await self.on_epoch(core.wipes)
            except StoreError as error:  # the room plays on, and the next renewal tries again
                log.warning("Cannot clear the gardens yet: %s", error)
