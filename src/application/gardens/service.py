"""The web process's side of the gardens."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from more_itertools import chunked

from ...domain.garden.commands import GardenCall, ModeratorCall
from ...domain.wire.base import Message, Refused
from ..errors import StoreError
from ..monitor import Monitor
from .answers import answer_call
from .coalescer import Coalescer
from .ports import AskRoom, Offer, Shard
from .relay import relay
from .store import GardenStore
from .transact import Change, transact

CALL_REST_S = 0.1
OFFER_REST_S = 0.2
RELAY_REST_S = 0.1
KEEP_PERIOD_S, PERIOD_S_PER_ROOM = 1.0, 0.1
MAX_WAITING_CALLS = 5000
PLAYERS_PER_JOB = 100

log = logging.getLogger(__name__)

Waiting = tuple[Change, asyncio.Future[None]]


class GardenService:
    """Lives on one event loop and never blocks it. Each shard has its own line, so a slow one delays only its own."""

    def __init__(
        self,
        store: GardenStore,
        offer: Offer,
        ask_room: AskRoom,
        monitor: Monitor,
        *,
        rooms: Callable[[], int] = lambda: 1,
    ) -> None:
        """The more `rooms` its process has, the less often it looks for work that was left undone."""
        self._rooms = rooms
        self._monitor = monitor
        self._store = store
        self._offer = offer
        self._calls = {shard: Coalescer(partial(self._serve, shard), CALL_REST_S) for shard in store.shards}
        self._relays = {shard: Coalescer(partial(relay, shard, ask_room), RELAY_REST_S) for shard in store.shards}
        self._offers = Coalescer(self._send_offers, OFFER_REST_S)

    async def answer(self, player: str | None, command: GardenCall, now_ms: int, since_ms: int) -> Message | None:
        """Returns once the call is stored. Raises `Refused` if it was not applied, `OutcomeUnknown` if in doubt.

        A new garden dates from `since_ms`, when its player first looked at it, and is stored only once it changes.
        """
        owner = command.player if isinstance(command, ModeratorCall) else player
        if owner is None:
            raise Refused("anonymous")
        line = self._calls[self._store.shard_of(owner)]
        if line.waiting >= MAX_WAITING_CALLS:
            raise Refused("busy")
        change = Change(owner, partial(answer_call, command, now_ms), since_ms)
        served = asyncio.get_running_loop().create_future()
        line.add((change, served))
        await served
        if isinstance(change.outcome, Exception):
            raise change.outcome
        return change.outcome

    async def keep(self) -> None:
        """Until cancelled, pick up whatever a lost job, a dead process or an absent ticker has left undone."""
        try:
            await asyncio.gather(*map(self._keep_shard, self._store.shards))
        finally:
            for coalescer in (self._offers, *self._relays.values()):
                coalescer.cancel()

    async def counts(self) -> tuple[int, int]:
        """Unsettled batches, and batches that failed since the last wipe. Raises `StoreError`."""
        return await asyncio.to_thread(self._store.counts)

    async def _serve(self, shard: Shard, group: list[Waiting]) -> None:
        changes = [change for change, _ in group]
        try:
            began_s = time.monotonic()
            writes = await asyncio.to_thread(transact, shard, changes)
            self._monitor.gardens_stored([it.player for it in writes if it.backlog], time.monotonic() - began_s)
            for write in writes:
                if write.backlog:
                    self._offers.add(write.player)
                if write.outbox:
                    self._relays[shard].add(write.player)
        except Exception:
            log.exception("A group of garden calls failed")
            for change in changes:
                change.outcome = Refused("internal error")
        for _, served in group:
            if not served.cancelled():
                served.set_result(None)

    async def _send_offers(self, players: list[str]) -> None:
        for some in chunked(players, PLAYERS_PER_JOB):
            await asyncio.to_thread(self._offer, some)

    async def _keep_shard(self, shard: Shard) -> None:
        while True:
            try:
                due = await asyncio.to_thread(shard.due)
            except StoreError as error:
                log.warning("Cannot look for unsettled gardens: %s", error)
            else:
                for player in due.unsettled:
                    self._offers.add(player)
                for player in due.unrelayed:
                    self._relays[shard].add(player)
            await asyncio.sleep(max(KEEP_PERIOD_S, PERIOD_S_PER_ROOM * self._rooms()))
