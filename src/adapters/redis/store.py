"""The room in Redis, written by one fenced script."""

import logging
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.msgpack import encode
from redis import ResponseError

from ...application.errors import DamagedStore, StartupError, StoreError
from ...application.messages import Commit, Stored
from ...application.ports import FEED_LENGTH, FORMAT
from .. import notices
from ..last_write import LastWrite, path_for
from .client import FEED, JOURNAL, LEASE, NOTICE, PREFIX, QUEUE, RECORDS, ROOM, address_of, lua, store_errors

DAMAGED, RESTORE = "The room in Redis is damaged", "Run `hellowin restore FILE`."
VANISHED = "In Redis the room has vanished. Restore a backup, or restart Hellowin to begin a new one."

log = logging.getLogger(__name__)


class RedisRoomStore:
    def __init__(self, redis: Any, folder: Path) -> None:
        """`folder` keeps the time of the last write, which must outlive whatever happens to Redis."""
        self._redis = redis
        self._folder = folder
        self._last_write = LastWrite(path_for(folder, "room", address_of(redis)))
        self._prepare = redis.register_script(lua("prepare"))
        self._commit = redis.register_script(lua("commit"))

    async def prepare(self, secret: str | None) -> str:
        try:
            with store_errors():
                found, kept, whole = await self._prepare([ROOM, RECORDS, JOURNAL, QUEUE, FEED], [FORMAT, secret or ""])
        except StoreError as error:
            if "WRONGTYPE" in str(error):
                raise DamagedStore(f"{DAMAGED}: a key has the wrong type. {RESTORE}") from None
            raise StartupError(f"Cannot use HELLOWIN_REDIS_URL. {error}") from error
        if not (found and found.isdigit() and kept):
            raise DamagedStore(f"Redis has no whole room: {ROOM} is missing or incomplete. {RESTORE}")
        if not whole:
            raise DamagedStore(f"{DAMAGED}: {RECORDS} or {JOURNAL} is not whole. {RESTORE}")
        if int(found) > FORMAT:
            raise DamagedStore(
                f"The room in Redis has format {int(found)}, and this Hellowin reads {FORMAT}. Upgrade it."
            )
        return str(kept.decode())

    async def load(self) -> Stored:
        recalled_ns = self._last_write.recall()
        stored, stored_ns = await self._read(ROOM, RECORDS, JOURNAL)
        if stored is None:
            raise StoreError(VANISHED)
        if loss := self._last_write.compare("The room in Redis", recalled_ns, stored_ns):
            log.error("%s", loss)
            with store_errors():
                await self._redis.set(NOTICE, loss, ex=notices.SHOWN_S)
        return stored

    async def commit(self, token: str, commit: Commit) -> bool:
        changes, update = commit.changes, commit.update
        keys = [LEASE, ROOM, RECORDS, JOURNAL, QUEUE, FEED]
        if changes.wipe:
            keys += _backup_keys(update.round)
        now_ns = self._last_write.next()
        fields = {"update": encode(update)} | {sender: encode(mail) for sender, mail in commit.mail.items()}
        arguments = [
            *(token, update.previous, update.stamp, changes.head, changes.entry or "", changes.dropped_entries),
            *(_place_after(commit.place) if commit.place else "", FEED_LENGTH, now_ns),
            *(2 * len(fields), *chain.from_iterable(fields.items())),
            *(len(changes.deleted), *changes.deleted),
            *(2 * len(changes.records), *chain.from_iterable(changes.records.items())),
        ]
        with store_errors():
            committed = bool(await self._commit(keys, arguments))
        if committed:
            self._last_write.record(now_ns)
        return committed

    async def replace_secret(self, secret: str) -> None:
        with store_errors():
            await self._redis.hset(ROOM, "secret", secret)

    async def load_wiped(self, round_number: int) -> Stored | None:
        return (await self._read(*_backup_keys(round_number)))[0]

    async def replace(self, stored: Stored) -> None:
        now_ns, sizes = self._last_write.next(), f"{len(stored.records)} {len(stored.journal)}"
        fields = {"stamp": stored.stamp, "head": stored.head, "sizes": sizes, "written": now_ns}
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.delete(RECORDS, JOURNAL, QUEUE, FEED, NOTICE)
                atomic.hset(ROOM, mapping=fields)
                if stored.records:
                    atomic.hset(RECORDS, mapping=stored.records)
                if stored.journal:
                    atomic.rpush(JOURNAL, *stored.journal)
                await atomic.execute()
        self._last_write.record(now_ns)
        notices.clear(self._folder)

    async def problems(self) -> list[str]:
        try:
            with store_errors():
                async with self._redis.pipeline(transaction=False) as together:
                    # Writing nothing changes nothing, but is refused whenever a real write would be.
                    found = await together.exists(ROOM).get(NOTICE).setrange(NOTICE, 0, "").execute()
        except StoreError as error:
            return [f"The room cannot be saved. {error}"]
        exists, notice, _ = found
        if not exists:
            return [VANISHED]
        return [*([notice.decode()] if notice else []), *notices.recent(self._folder)]

    def close(self) -> None:
        self._last_write.close()

    async def warn_of_unsafe_settings(self) -> None:
        with store_errors():
            try:
                info = await self._redis.info()
            except ResponseError:
                log.warning("Redis does not allow INFO. Check that it has `appendonly yes` and evicts nothing.")
                return
        if not info.get("aof_enabled"):
            log.warning("Redis is not append-only, so its restart can lose the evening. Set `appendonly yes`.")
        if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
            log.warning("Redis may evict the room when it is full. Set `maxmemory-policy noeviction`.")

    async def _read(self, room: str, records: str, journal: str) -> tuple[Stored | None, int]:
        """The room under these keys, and the time of its last write."""
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.hmget(room, "stamp", "head", "written").hgetall(records).lrange(journal, 0, -1)
                (stamp, head, written), values, entries = await atomic.execute()
        if stamp is None or head is None:
            return None, 0
        by_key = {key.decode(): value for key, value in values.items()}
        return Stored(stamp.decode(), head, by_key, entries), int(written or 0)


async def set_aside(redis: Any, name: str) -> str:
    """Rename the room's keys, whatever they hold, and return the pattern of their new names."""
    with store_errors():
        for key in (ROOM, RECORDS, JOURNAL, QUEUE, FEED):
            if await redis.exists(key):
                await redis.rename(key, key.replace(PREFIX, f"{PREFIX}{name}:"))
    return f"{PREFIX}{name}:*"


def _backup_keys(round_number: int) -> list[str]:
    return [f"{PREFIX}before-round-{round_number}:{name}" for name in ("room", "records", "journal")]


def _place_after(place: str) -> str:
    milliseconds, sequence = place.split("-")
    return f"{milliseconds}-{int(sequence) + 1}"
