"""Gardens in one Redis database: a hash of notes, and one hash by player for each part of a record."""

import time
from collections.abc import Sequence
from pathlib import Path

from ...application.errors import StartupError, StoreError
from ...application.gardens.ports import FORMAT, Due, GardenRecord, Write
from ..redis.client import PREFIX, address_of, connect_blocking, lua, store_errors
from .loss_watch import LossWatch

KEYS = [f"{PREFIX}gardens:{name}" for name in ("notes", "versions", "data", "backlog", "outbox", "failed")]
NOTES, VERSIONS, DATA, BACKLOG, OUTBOX, FAILED = KEYS


class RedisShard:
    """A `Shard` that never sends a command twice, so a write that failed is in doubt and not doubled."""

    def __init__(self, url: str, data_dir: Path | None = None) -> None:
        """With `data_dir`, a server that has gone back is noticed."""
        self.layout = ""
        self._redis = connect_blocking(url)
        self.address = address_of(self._redis)
        self._save = self._redis.register_script(lua("save_gardens"))
        self._enter_epoch = self._redis.register_script(lua("enter_epoch"))
        with store_errors(self.address):
            self._redis.exists(*KEYS)  # a cluster refuses this now, and would otherwise refuse the first garden
        found = self.note("format", str(FORMAT))
        if found != str(FORMAT):
            raise StartupError(
                f"The gardens on {self.address} have format {found}, and this Hellowin reads format {FORMAT}. "
                "Upgrade Hellowin."
            )
        self.note("epoch", "0")
        self._losses = LossWatch(data_dir, self.address, lambda: int(self.recall("written") or 0)) if data_dir else None

    def load(self, players: Sequence[str]) -> tuple[int, list[GardenRecord]]:
        known_ns = self._losses.known_ns if self._losses else 0
        with store_errors(self.address), self._redis.pipeline() as atomic:
            atomic.hmget(NOTES, "layout", "epoch", "written")
            if players:
                atomic.hmget(VERSIONS, players).hmget(DATA, players)
            (layout, epoch, written), *columns = atomic.execute()
        if layout != self.layout.encode():
            raise StoreError(f"{self.address}: the gardens have been moved or erased")
        if self._losses and int(written or 0) < known_ns:
            self._losses.check()
        return int(epoch), [
            GardenRecord(int(version or 0), data or b"") for version, data in zip(*columns, strict=True)
        ]

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        with store_errors(self.address):
            now_ns, parts = time.time_ns(), (part for write in writes for part in write)
            verdicts = self._save(KEYS, [self.layout, epoch, now_ns, *parts])
        if self._losses and any(verdicts):
            self._losses.record(now_ns)
        return [verdict == 1 for verdict in verdicts]

    def due(self) -> Due:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            unsettled, unrelayed = atomic.hkeys(BACKLOG).hkeys(OUTBOX).execute()
        return Due(_texts(unsettled), _texts(unrelayed))

    def counts(self) -> tuple[int, int]:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            backlogs, failures = atomic.hvals(BACKLOG).hvals(FAILED).execute()
        return sum(map(int, backlogs)), sum(map(int, failures))

    def enter_epoch(self, epoch: int) -> None:
        with store_errors(self.address):
            self._enter_epoch(KEYS, [epoch])

    def wiped(self, epoch: int) -> dict[str, bytes]:
        with store_errors(self.address):
            return {player.decode(): data for player, data in self._redis.hgetall(f"{DATA}:backup:{epoch}").items()}

    def players(self) -> list[str]:
        with store_errors(self.address):
            return _texts(self._redis.hkeys(VERSIONS))

    def discard(self, players: Sequence[str]) -> None:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            for key in KEYS[1:]:
                atomic.hdel(key, *players)
            atomic.execute()

    def recall(self, name: str) -> str | None:
        with store_errors(self.address):
            value: bytes | None = self._redis.hget(NOTES, name)
        return None if value is None else value.decode()

    def note(self, name: str, value: str, *, replace: bool = False) -> str:
        kept = self.recall(name)
        if kept is not None and (kept == value or not replace):  # so a start, or a backup, needs no free memory
            return kept
        with store_errors(self.address), self._redis.pipeline() as atomic:
            (atomic.hset if replace else atomic.hsetnx)(NOTES, name, value)
            held: bytes = atomic.hget(NOTES, name).execute()[-1]
        return held.decode()

    def close(self) -> None:
        self._redis.close()
        if self._losses:
            self._losses.close()


def _texts(values: list[bytes]) -> list[str]:
    return [value.decode() for value in values]
