"""A room's loop: win the lease, load, then read, apply and commit until anything goes wrong, and start again."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from ...domain.engine.delta import Delta
from ...domain.engine.hooks.failure import MechanicFailed
from ...domain.engine.loop import TICK_MS
from ...domain.engine.records import RoomRecord
from ...domain.engine.room import Room
from ...domain.engine.slices import SLICE, Steps
from ...domain.game import Game
from ..errors import DamagedRoom, RoomGone, StoreError
from ..messages import Changes, Commit
from ..monitor import Monitor
from ..ports import READ_AT_ONCE, Clock, CommandQueue, Lease, RoomStore, TransitionJobs
from .loaded_room import LoadedRoom
from .offers import TransitionOffers
from .records import head_of
from .recovery import Read, Recovery
from .show_keeper import RoomBlobs, ShowKeeper, offered_shows

RETRY_S = 0.25
LOAD_PAUSE_S = 0.001  # between slices: another room's call takes several turns of the event loop
RENEW_S = 0.5
AFTER_CRASH_S = 1.0
TICK_WAITS_S = 0.2  # longer than web gathers a batch
SLEEP_AFTER_S = 6  # with no batch from a web process, which sends one each second while it has sockets
DAMAGED_REST_S = 10

log = logging.getLogger(__name__)


class NoLongerLeader(Exception):
    """Another ticker leads, or the store has moved on without this one."""


class LoadAgain(Exception):
    """The room is whole, and is to be opened with other mechanics."""


@dataclass
class Ticker:
    """`on_epoch` tells the gardens the number of wipes, and returns the number that they know of.

    A ticker that is one of many in its process is `batching`: while calls flow, a tick waits to share their commit.
    """

    game: Game
    lease: Lease
    store: RoomStore
    queue: CommandQueue
    blobs: RoomBlobs
    jobs: TransitionJobs
    clock: Clock
    monitor: Monitor
    on_epoch: Callable[[int], Awaitable[int]]
    name: str = "the room"
    tells_host_why: bool = True  # the store's errors name the server's files
    batching: bool = False
    tick_ms: int = TICK_MS

    def __post_init__(self) -> None:
        self._token = secrets.token_hex(8)
        self._recovery = Recovery(self.game.catalog.shipped)
        self.turns = 0
        self.people = 0
        self._store_fault: str | None = None
        self._epoch: int | None = None
        self._put_to_sleep: Callable[[], Awaitable[None]] | None = None
        self._stepping_down = False

    async def take_lease(self) -> bool:
        return await self.lease.hold(self._token)

    def step_down(self) -> None:
        """Make `run` return after the commit in hand."""
        self._stepping_down = True

    async def run(
        self, put_to_sleep: Callable[[], Awaitable[None]] | None, is_deleted: Callable[[], Awaitable[bool]]
    ) -> None:
        """Returns once the room is deleted or led by another, or is idle and has a way to be `put_to_sleep`."""
        self._put_to_sleep = put_to_sleep
        try:
            while not self._stepping_down:
                await self._rest(await self._try_to_lead(is_deleted))
        finally:
            with suppress(StoreError):
                await self.lease.release(self._token)

    async def _rest(self, left_s: float) -> None:
        """It keeps the lease, or every other ticker would try its luck with a room that cannot be loaded."""
        while left_s > RENEW_S and not self._stepping_down:
            await asyncio.sleep(RENEW_S)
            self.turns, left_s = self.turns + 1, left_s - RENEW_S
            with suppress(StoreError):
                await self.take_lease()
        await asyncio.sleep(0 if self._stepping_down else left_s)

    async def _try_to_lead(self, is_deleted: Callable[[], Awaitable[bool]]) -> float:
        """Returns how long to wait before trying again."""
        self.turns += 1
        try:
            if await self.take_lease():
                await self._lead()
            self.step_down()
        except (NoLongerLeader, StoreError) as error:
            if isinstance(error, NoLongerLeader | RoomGone) and await is_deleted():
                self.step_down()
            elif isinstance(error, NoLongerLeader):
                log.warning("This ticker no longer leads %s", self.name)
            else:
                log.error("Cannot store %s: %s", self.name, error)
                self._store_fault = str(error) if self.tells_host_why else "The server's storage has failed"
            return DAMAGED_REST_S if isinstance(error, DamagedRoom) else RETRY_S
        except LoadAgain:
            return 0
        except (Exception, MechanicFailed) as error:
            return 0 if self._recovery.failed(error) else AFTER_CRASH_S
        finally:
            self.monitor.leading(None)
        return 0

    async def _renew_lease(self) -> None:
        self.turns += 1
        if not await self.take_lease():
            raise NoLongerLeader

    async def _load(self) -> LoadedRoom:
        """Other rooms play on while a large one wakes, which can take longer than a lease lasts."""
        renew_at = self.clock.monotonic_s() + RENEW_S
        stored, failed_calls = await self.store.load(), self._recovery.failed_calls
        self._shows = ShowKeeper(self.blobs, head_of(stored).room.show, self.game.catalog.show)
        shows = await self._shows.read_chosen()
        name, off = secrets.token_hex(4), self._recovery.off
        pause_s = LOAD_PAUSE_S if len(stored.records) > SLICE else 0
        loading = Steps(LoadedRoom.loading(name, self.game, stored, self.clock.unix_ms, failed_calls, shows, off))
        for _ in loading:
            if (now_s := self.clock.monotonic_s()) >= renew_at:
                renew_at = now_s + RENEW_S
                await self._renew_lease()
            await asyncio.sleep(pause_s)
        self._shows.report(loading.result.room)
        return loading.result

    async def _lead(self) -> None:
        clock, loaded = self.clock, await self._load()
        room, offers = loaded.room, TransitionOffers(self.jobs, self.monitor)
        offset_ms = room.now - clock.monotonic_s() * 1000
        loaded.tick_at = self._recovery.resume(room, room.now)
        self.monitor.leading(room)

        place: str | None = None
        reached: str | None = None
        renew_at = measure_at = 0.0
        heard_at_ms = room.awake_ms
        while not self._stepping_down:
            if (now_s := clock.monotonic_s()) >= renew_at:
                self.people = room.people
                renew_at = now_s + RENEW_S
                await self._renew_lease()
                await self._agree_on_epoch(room.record)
                now_s = clock.monotonic_s()
            if now_s >= measure_at:
                measure_at = now_s + 1
                self.monitor.queue_measured(await self.queue.depth())
            until_tick_s = (loaded.tick_at - offset_ms) / 1000 - now_s
            until_tick_s += TICK_WAITS_S if self.batching and reached else 0
            read = await self.queue.read(place, max(0, min(until_tick_s, RENEW_S)))

            reached = await self._take_turn(loaded, read, max(room.now, round(offset_ms + clock.monotonic_s() * 1000)))
            place = reached or place
            offers.offer_due(room)
            if self._put_to_sleep:
                if any(batch.number for _, batch in read):
                    heard_at_ms = room.awake_ms
                elif room.awake_ms - heard_at_ms > SLEEP_AFTER_S * 1000 and not room.people:
                    await self._put_to_sleep()
                    self.step_down()
            del read  # while it is still in the processor's cache, which it will not be after other rooms' turns

    async def _take_turn(self, loaded: LoadedRoom, read: Read, now: int) -> str | None:
        """Returns the place in the queue that it has reached, if it applied any batch."""
        batches, reached = self._recovery.begin(read, ticks=now >= loaded.tick_at, now=now)
        loaded.room.wipe_refusal = self._store_fault  # its backup may be what failed, so it is never tried twice
        if offered := offered_shows(batches):
            await self._shows.read_offered(loaded.room, offered)
        traces = self.monitor.commit_begun(batches)
        if cycle := loaded.cycle(batches, reached, now, self.tick_ms, batching=self.batching):
            commit, delta = cycle
            commit.update.traces = traces or []
            self._shows.add_changes(loaded.room, commit.changes)
            if delta.blobs:
                await self._add_blobs(delta, commit.changes)
            await self._commit(loaded.room, commit, delta)
        self._recovery.succeeded()
        if cycle and cycle[1].wiped and self._recovery.off:
            self._recovery.off.clear()  # their stored state may have been the cause
            raise LoadAgain
        if len(batches) == len(read) < READ_AT_ONCE:  # every call that waited through the failure is answered
            self._store_fault = None
        return reached

    async def _add_blobs(self, delta: Delta, changes: Changes) -> None:
        """The mechanics'. One that has gone, as in a wipe, is left out: no commit that held it could ever be stored."""
        for blob, is_held in delta.blobs.items():
            if not is_held:
                changes.released.append(blob)
            elif await self.blobs.store.get(self.blobs.room, blob):
                changes.held.append(blob)

    async def _commit(self, room: Room, commit: Commit, delta: Delta) -> None:
        for error in delta.errors:
            log.error("A rule, a mechanic or the policy failed", exc_info=error)
        began_s = self.clock.monotonic_s()
        if not await self.store.commit(self._token, commit):
            raise NoLongerLeader
        self.monitor.committed(room, delta, self.clock.monotonic_s() - began_s)
        if delta.wiped:
            await self._agree_on_epoch(room.record)

    async def _agree_on_epoch(self, record: RoomRecord) -> None:
        if record.wipes != self._epoch:
            try:
                self._epoch = record.wipes = await self.on_epoch(record.wipes)
            except StoreError as error:  # the room plays on, and the next renewal tries again
                log.warning("Cannot clear the gardens yet: %s", error)
