"""All that the server keeps for one gardener, and the rules that make each batch and key count exactly once."""

from hashlib import blake2b

from msgspec import Struct, msgpack

from ..wire.base import Refused
from .actions import Chore, LightFirework, Show, Wear
from .commands import SubmitBatch
from .rules import Garden, apply

MAX_BACKLOG = 50
MAX_OUTBOX = 32
REMEMBERED_BATCHES = 64
REMEMBERED_KEYS = 1000
RETRY_MS = 150


class Batch(Struct, array_like=True):
    received_at: int
    chores: list[Chore]


class Effect(Struct, array_like=True):
    """Something for the room to show: a firework, or else the costume."""

    serial: int
    firework: bool
    costume: str | None


class Account(Struct, omit_defaults=True):
    """Batches and keys are remembered by fingerprint: the latest of the player's own, and every grant."""

    garden: Garden
    backlog: list[Batch] = []
    batch_prints: list[int] = []
    key_prints: list[int] = []
    grant_prints: list[int] = []
    outbox: list[Effect] = []
    serial: int = 0
    failed: int = 0

    def read(self, now_ms: int) -> Garden:
        if self.backlog:
            raise Refused("wait", retryAt=now_ms + RETRY_MS)
        return self.garden

    def submit(self, batch: SubmitBatch, now_ms: int) -> None:
        """Queue the next batch without looking at what its commands mean."""
        if batch.revision != self.garden.revision:
            raise Refused("resync")
        fingerprint = _fingerprint(batch.commands)
        age = self.garden.batch - batch.batch
        if 0 <= age < len(self.batch_prints):
            if self.batch_prints[-1 - age] != fingerprint:
                raise Refused("resync")
            return
        if batch.batch != self.garden.batch + 1:
            raise Refused("bad batch", last=self.garden.batch)
        if len(self.backlog) >= MAX_BACKLOG:
            raise Refused("backlog full", limit=MAX_BACKLOG, retryAt=now_ms + RETRY_MS)
        self.garden.batch = batch.batch
        self.backlog.append(Batch(now_ms, batch.commands))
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

    def run_now(self, key: str, action: Chore | Show, now_ms: int) -> None:
        """Settles first, so that an item bought in the last batch can be worn."""
        self.settle()
        fingerprint = _fingerprint(key)
        if fingerprint in self.key_prints:
            return
        if len(self.outbox) >= MAX_OUTBOX:
            raise Refused("busy")
        apply(self.garden, action, now_ms)
        self.key_prints = [*self.key_prints, fingerprint][-REMEMBERED_KEYS:]
        if isinstance(action, Wear | LightFirework):
            self.serial += 1
            self.outbox.append(Effect(self.serial, isinstance(action, LightFirework), self.garden.wearing))

    def grant(self, key: str, candy: int) -> None:
        """Settles first, so that the outcome of earlier batches does not depend on how fast a worker is."""
        self.settle()
        fingerprint = _fingerprint(key)
        if fingerprint not in self.grant_prints:
            self.grant_prints.append(fingerprint)
            self.garden.candy += candy

    def confirm(self, serial: int) -> None:
        """The room has every effect up to this one."""
        self.outbox = [effect for effect in self.outbox if effect.serial > serial]


def _fingerprint(content: object) -> int:
    return int.from_bytes(blake2b(msgpack.encode(content), digest_size=8).digest())
