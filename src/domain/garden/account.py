"""All that the server keeps for one gardener, and the rules that make each batch and key count exactly once."""

from hashlib import blake2b

from msgspec import Struct, msgpack

from ..wire.base import Refused
from .actions import LightFirework, PrivateAction, VisibleAction, Wear
from .commands import SubmitBatch
from .rules import Garden, apply

MAX_BACKLOG = 50
MAX_OUTBOX = 32
REMEMBERED_BATCHES = 64
REMEMBERED_KEYS = 1000
RETRY_MS = 150
WORKER_GRACE_MS = 2000


class QueuedBatch(Struct, array_like=True):
    received_at: int
    chores: list[PrivateAction]


class OutboxEntry(Struct, array_like=True):
    """Something for the room to show: a firework, a gift of `candy` or its return, or else the costume."""

    serial: int
    firework: bool
    costume: str | None
    candy: int = 0


class Account(Struct, omit_defaults=True):
    """Batches and keys are remembered by fingerprint: the latest of the player's own, and every grant.

    `granted` and `revoked` give the candy of each grant that stands, and what was taken back of the others. A grant
    that was stored without its amount is in neither.
    """

    garden: Garden
    backlog: list[QueuedBatch] = []
    batch_prints: list[int] = []
    key_prints: list[int] = []
    grant_prints: list[int] = []
    outbox: list[OutboxEntry] = []
    serial: int = 0
    failed: int = 0
    granted: dict[int, int] = {}
    revoked: dict[int, int] = {}

    def read(self, now_ms: int) -> Garden:
        self._settle_if_overdue(now_ms)
        if self.backlog:
            raise Refused("wait", retryAt=now_ms + RETRY_MS)
        return self.garden

    def submit(self, batch: SubmitBatch, now_ms: int) -> None:
        """Queue the next batch without looking at what its commands mean."""
        if batch.wipes not in (None, self.garden.wipes):
            raise Refused("resync")
        if len(self.backlog) >= MAX_BACKLOG:
            self._settle_if_overdue(now_ms)
        fingerprint = _fingerprint(batch.commands)
        age = self.garden.batch - batch.batch
        number_is_used = 0 <= age < len(self.batch_prints)
        if number_is_used and self.batch_prints[-1 - age] == fingerprint:
            return  # whatever the revision: `resync` promises that the batch was never stored, so it may be redone
        if number_is_used or batch.revision != self.garden.revision:
            raise Refused("resync")
        if batch.batch != self.garden.batch + 1:
            raise Refused("bad batch", last=self.garden.batch)
        if len(self.backlog) >= MAX_BACKLOG:
            raise Refused("backlog full", limit=MAX_BACKLOG, retryAt=now_ms + RETRY_MS)
        self.garden.batch = batch.batch
        self.backlog.append(QueuedBatch(now_ms, batch.commands))
        self.batch_prints = [*self.batch_prints, fingerprint][-REMEMBERED_BATCHES:]

    def settle(self) -> None:
        """Replay the backlog in order. A refused command ends it, since all that follows built on a false garden."""
        backlog, self.backlog = self.backlog, []
        try:
            for batch in backlog:
                for chore in batch.chores:
                    apply(self.garden, chore, batch.received_at)
        except Refused:
            self.garden.revision += 1
            self.failed += 1

    def run_now(self, key: str, action: PrivateAction | VisibleAction, now_ms: int) -> None:
        """Settles first, so that an item bought in the last batch can be worn."""
        self.settle()
        fingerprint = _fingerprint(key)
        if fingerprint in self.key_prints:
            return
        self._require_outbox_space()
        apply(self.garden, action, now_ms)
        self.key_prints = [*self.key_prints, fingerprint][-REMEMBERED_KEYS:]
        if isinstance(action, Wear | LightFirework):
            self._tell_room(firework=isinstance(action, LightFirework))

    def grant(self, key: str, candy: int) -> None:
        """Settles first, so that the outcome of earlier batches does not depend on how fast a worker is."""
        self.settle()
        fingerprint = _fingerprint(key)
        if fingerprint not in self.grant_prints:
            self._add_candy(candy)
            self.grant_prints.append(fingerprint)
            self.granted[fingerprint] = candy

    def revoke(self, key: str) -> int:
        """Returns the candy taken back. Settles first, so that what a stored batch has spent stays spent."""
        self.settle()
        fingerprint = _fingerprint(key)
        if fingerprint in self.granted:
            taken = min(self.granted[fingerprint], self.garden.candy)
            if taken:
                self._add_candy(-taken)
            self.revoked[fingerprint] = taken
            del self.granted[fingerprint]
        if fingerprint not in self.revoked:
            raise Refused("unknown grant")
        return self.revoked[fingerprint]

    def confirm(self, serial: int) -> None:
        """The room has every effect up to this one."""
        self.outbox = [effect for effect in self.outbox if effect.serial > serial]

    def _settle_if_overdue(self, now_ms: int) -> None:
        """Workers spare the web process this work, but no player waits long for one."""
        if self.backlog and now_ms - self.backlog[0].received_at >= WORKER_GRACE_MS:
            self.settle()

    def _add_candy(self, candy: int) -> None:
        self._require_outbox_space()
        self.garden.candy += candy
        self._tell_room(candy=candy)

    def _require_outbox_space(self) -> None:
        if len(self.outbox) >= MAX_OUTBOX:
            raise Refused("busy")

    def _tell_room(self, *, firework: bool = False, candy: int = 0) -> None:
        self.serial += 1
        self.outbox.append(OutboxEntry(self.serial, firework, self.garden.wearing, candy))


def _fingerprint(content: object) -> int:
    return int.from_bytes(blake2b(msgpack.encode(content), digest_size=8).digest())
