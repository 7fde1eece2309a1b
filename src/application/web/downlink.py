"""Following the feed: updates go to the history, and mail to the sockets that it names."""

import asyncio
import logging

from ..errors import StoreError
from ..messages import Mail, Update
from ..monitor import Monitor
from ..ports import Clock, EventFeed
from ..ticker.updates import snapshot_event
from .audience import Audience
from .connection import Connection
from .history import History
from .uplink import Uplink

RETRY_S = 0.1

log = logging.getLogger(__name__)


class Downlink:
    """`following` is set once no later update can be missed, and so batches may be sent."""

    def __init__(
        self, feed: EventFeed, uplink: Uplink, audience: Audience, history: History, clock: Clock, monitor: Monitor
    ) -> None:
        self._feed = feed
        self._uplink = uplink
        self._audience = audience
        self._history = history
        self._clock = clock
        self._monitor = monitor
        self._offset_ms = clock.unix_ms() - clock.monotonic_s() * 1000
        self._offset_from = ""
        self.following = asyncio.Event()

    def now(self) -> int:
        """Game time, as the ticker keeps it."""
        return round(self._offset_ms + self._clock.monotonic_s() * 1000)

    def resynchronise(self, connection: Connection) -> None:
        connection.seq = connection.snapshot = None
        self._audience.awaiting_snapshot.add(connection)
        self._audience.stirred.set()
        self._uplink.send_soon()

    async def run(self) -> None:
        place: str | None = None
        while True:
            try:
                place = place or await self._feed.end()
                self.following.set()
                for reached, update, mail in await self._feed.read(place, self._uplink.sender):
                    self.take(update, mail)
                    place = reached
            except StoreError as error:
                log.warning("Cannot read the room's feed: %s", error)
                await asyncio.sleep(RETRY_S)

    def take(self, update: Update, mail: Mail | None) -> None:
        audience = self._audience
        if not self._history.add(update):
            log.warning("The feed has a gap, so every socket gets a snapshot")
            self._uplink.lose_all()
            for connection in audience.connections:
                if connection.connected:
                    self.resynchronise(connection)
        if update.restarts:  # it may have been a wipe
            for connection in audience.connections:
                connection.admitted = False
        self._set_clock(update)
        self._monitor.update_received(update)
        if update.panel:
            for connection in audience.moderators:
                connection.personal.append(update.panel)
        if mail:
            self._deliver(mail, update.seq)
        if mail or update.story or update.counters or update.clicks or update.panel:
            audience.stirred.set()

    def _deliver(self, mail: Mail, seq: int) -> None:
        audience = self._audience
        if mail.snapshot:
            event = snapshot_event(mail.snapshot)
            for connection in audience.awaiting_snapshot:
                connection.snapshot, connection.seq = event, seq
            audience.awaiting_snapshot.clear()
        for player, event in mail.personal:
            for connection in audience.tabs.get(player, ()):
                connection.personal.append(event)
                if event.startswith('{"type":"removed"'):
                    connection.admitted = False
        self._uplink.take_mail(mail)

    def _set_clock(self, update: Update) -> None:
        """An update can only be late, so within one leader's term the latest-looking clock is the truest."""
        offset_ms, term = update.now - self._clock.monotonic_s() * 1000, update.stamp.partition(":")[0]
        if term != self._offset_from or offset_ms > self._offset_ms:
            self._offset_ms, self._offset_from = offset_ms, term
