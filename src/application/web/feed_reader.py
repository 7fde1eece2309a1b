"""Following the feed: updates go to the history, and their private parts to the sockets that they name."""

import asyncio
import logging

from ..errors import StoreError
from ..gardens.access import GardenAccess
from ..messages import PrivateUpdate, Update
from ..monitor import Monitor
from ..ports import Clock, EventFeed
from ..ticker.updates import snapshot_event
from .batch_sender import BatchSender
from .connection import SNAPSHOT_POSITION
from .history import History
from .socket_registry import SocketRegistry
from .sweep import Sweeper

RETRY_S = 0.1

log = logging.getLogger(__name__)


class FeedReader:
    """`following` is set once no later update can be missed, and so batches may be sent."""

    def __init__(
        self,
        feed: EventFeed,
        batches: BatchSender,
        sweeper: Sweeper,
        sockets: SocketRegistry,
        history: History,
        garden_access: GardenAccess,
        clock: Clock,
        monitor: Monitor,
    ) -> None:
        self._feed = feed
        self._batches = batches
        self._sweeper = sweeper
        self._sockets = sockets
        self._history = history
        self._garden_access = garden_access
        self._clock = clock
        self._monitor = monitor
        self._offset_ms = clock.unix_ms() - clock.monotonic_s() * 1000
        self._offset_from = ""
        self.following = asyncio.Event()
        self.blob_changes = 0  # rises when what is known of the mechanics' blobs may be out of date

    def now(self) -> int:
        """Game time, as the ticker keeps it."""
        return round(self._offset_ms + self._clock.monotonic_s() * 1000)

    async def run(self) -> None:
        while True:
            try:
                await self._feed.follow(self._batches.sender, self.take, self.following.set)
            except StoreError as error:
                log.warning("Cannot read the room's feed: %s", error)
                await asyncio.sleep(RETRY_S)

    def take(self, update: Update, private: PrivateUpdate | None) -> None:
        sockets = self._sockets
        follows = self._history.add(update)
        if not follows:
            log.warning("The feed has a gap, so every socket gets a snapshot")
            self._batches.lose_all()
            for connection in sockets.connections:
                if connection.connected:
                    self._batches.resynchronise(connection)
        if update.restarts or not follows or (private and private.personal):
            self._garden_access.review(private, all_in_doubt=update.restarts or not follows)
        self.blob_changes += update.blobs_changed or not follows
        self._set_clock(update)
        self._monitor.update_received(update)
        if private and (private.snapshot or private.personal):
            self._deliver(private, update.seq)
        if update.panel:
            for connection in sockets.moderators:
                connection.tell((update.seq, len(update.events), update.panel))
        self._batches.take_update(update, private)
        if private or update.events or update.panel:
            self._sweeper.send_now_or_soon()

    def _deliver(self, private: PrivateUpdate, seq: int) -> None:
        sockets = self._sockets
        if private.snapshot:
            snapshot = seq, SNAPSHOT_POSITION, snapshot_event(private.snapshot)
            for connection in sockets.awaiting_snapshot:
                connection.seq = seq
                connection.tell(snapshot)
            sockets.awaiting_snapshot.clear()
        for event in private.personal:
            for connection in sockets.tabs.get(event.player, ()):
                connection.tell((seq, event.position, event.json))

    def _set_clock(self, update: Update) -> None:
        """An update can only be late, so within one leader's term the latest-looking clock is the truest."""
        offset_ms, term = update.now - self._clock.monotonic_s() * 1000, update.stamp.partition(":")[0]
        if term != self._offset_from or offset_ms > self._offset_ms:
            self._offset_ms, self._offset_from = offset_ms, term
