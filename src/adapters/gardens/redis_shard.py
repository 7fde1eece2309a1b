"""Gardens in one Redis database: a hash of notes, and for each room one hash by player for each part of a record."""

import time
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Self

from ...application.errors import StartupError, StoreError
from ...application.gardens.ports import FORMAT, Due, GardenRecord, Write
from ...application.rooms.traits import FIRST_ROOM, traits_of
from ..redis.client import PREFIX, address_of, connect_blocking, keys_of, lua, store_errors
from .loss_watch import LossWatch

NOTES, EPOCHS = f"{PREFIX}gardens:notes", f"{PREFIX}gardens:epochs"
PARTS = [f"{PREFIX}gardens:{name}" for name in ("versions", "data", "backlog", "outbox", "failed")]
VERSIONS, DATA, BACKLOG, OUTBOX, FAILED = PARTS


class RedisShard:
    """A `Shard` that never sends a command twice, so a write that failed is in doubt and not doubled."""

    def __init__(self, url: str, data_dir: Path | None = None) -> None:
        """With `data_dir`, a server that has gone back is noticed."""
        self.layout = ""
        self._room = FIRST_ROOM
        self._redis = connect_blocking(url)
        self.address = address_of(self._redis)
        self._save = self._redis.register_script(lua("save_gardens"))
        self._enter_epoch = self._redis.register_script(lua("enter_epoch"))
        with store_errors(self.address):
            self._redis.exists(*PARTS)  # a cluster refuses this now, and would otherwise refuse the first garden
            if self.recall("format") == "1":
                self._redis.eval(lua("migrate_gardens"), 2 + len(PARTS), NOTES, EPOCHS, *PARTS, FIRST_ROOM)
        found = self.note("format", str(FORMAT))
        if found != str(FORMAT):
            raise StartupError(
                f"The gardens on {self.address} have format {found}, and this Hellowin reads format {FORMAT}. "
                "Upgrade Hellowin."
            )
        self._losses = LossWatch(data_dir, self.address, lambda: int(self.recall("written") or 0)) if data_dir else None

    def of_room(self, room: str) -> Self:
        other = copy(self)
        other._room = room
        return other

    def rooms(self) -> list[str]:
        with store_errors(self.address):
            return _texts(self._redis.hkeys(EPOCHS))

    def reset(self, epoch: int) -> None:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            atomic.unlink(*self._keys(*PARTS))
            if epoch:
                atomic.hset(EPOCHS, self._room, epoch)
            else:
                atomic.hdel(EPOCHS, self._room).unlink(*self._keys(*(f"{key}:backup:last" for key in PARTS)))
            atomic.execute()

    def load(self, players: Sequence[str]) -> tuple[int, list[GardenRecord]]:
        known_ns = self._losses.known_ns if self._losses else 0
        with store_errors(self.address), self._redis.pipeline() as atomic:
            atomic.hmget(NOTES, "layout", "written").hget(EPOCHS, self._room)
            if players:
                for key in self._keys(VERSIONS, DATA):
                    atomic.hmget(key, players)
            (layout, written), epoch, *columns = atomic.execute()
        if layout != self.layout.encode():
            raise StoreError(f"{self.address}: the gardens have been moved or erased")
        if self._losses and int(written or 0) < known_ns:
            self._losses.check()
        return int(epoch or 0), [
            GardenRecord(int(version or 0), data or b"") for version, data in zip(*columns, strict=True)
        ]

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        with store_errors(self.address):
            now_ns, parts = time.time_ns(), (part for write in writes for part in write)
            verdicts = self._save(
                [NOTES, EPOCHS, *self._keys(*PARTS)], [self.layout, self._room, epoch, now_ns, *parts]
            )
        if self._losses and any(verdicts):
            self._losses.record(now_ns)
        return [verdict == 1 for verdict in verdicts]

    def due(self) -> Due:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            unsettled, unrelayed = atomic.hkeys(*self._keys(BACKLOG)).hkeys(*self._keys(OUTBOX)).execute()
        return Due(_texts(unsettled), _texts(unrelayed))

    def counts(self) -> tuple[int, int]:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            backlogs, failures = atomic.hvals(*self._keys(BACKLOG)).hvals(*self._keys(FAILED)).execute()
        return sum(map(int, backlogs)), sum(map(int, failures))

    def enter_epoch(self, epoch: int) -> None:
        with store_errors(self.address):
            arguments = [self._room, epoch, *([] if traits_of(self._room).keeps_every_wipe else ["last"])]
            self._enter_epoch([NOTES, EPOCHS, *self._keys(*PARTS)], arguments)

    def wiped(self, epoch: int) -> dict[str, bytes]:
        [key] = self._keys(f"{DATA}:backup:{epoch if traits_of(self._room).keeps_every_wipe else 'last'}")
        with store_errors(self.address):
            return {player.decode(): data for player, data in self._redis.hgetall(key).items()}

    def players(self) -> list[str]:
        with store_errors(self.address):
            return _texts(self._redis.hkeys(*self._keys(VERSIONS)))

    def discard(self, players: Sequence[str]) -> None:
        with store_errors(self.address), self._redis.pipeline() as atomic:
            for key in self._keys(*PARTS):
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

    def _keys(self, *keys: str) -> list[str]:
        return keys_of(self._room, *keys)


def _texts(values: list[bytes]) -> list[str]:
    return [value.decode() for value in values]
