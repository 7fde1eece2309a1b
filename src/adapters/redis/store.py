"""The room in Redis, written by one fenced script."""

import logging
from itertools import chain
from typing import Any

from msgspec.msgpack import encode

from ...application.errors import StartupError, StoreError
from ...application.messages import Commit, Stored
from ...application.ports import FEED_LENGTH, FORMAT
from .client import FEED, JOURNAL, LEASE, PREFIX, QUEUE, RECORDS, ROOM, lua, store_errors

log = logging.getLogger(__name__)


class RedisRoomStore:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._prepare = redis.register_script(lua("prepare"))
        self._commit = redis.register_script(lua("commit"))

    async def prepare(self, secret: str | None) -> str:
        try:
            with store_errors():
                found, kept, whole = await self._prepare([ROOM, RECORDS, JOURNAL, QUEUE, FEED], [FORMAT, secret or ""])
        except StoreError as error:
            raise StartupError(f"Cannot use HELLOWIN_REDIS_URL. {error}") from error
        if not (found and found.isdigit() and kept):
            raise StartupError(f"The room in Redis is damaged: {ROOM} is missing or incomplete. Restore a backup.")
        if not whole:
            raise StartupError(f"The room in Redis is damaged: {RECORDS} or {JOURNAL} is not whole. Restore a backup.")
        if int(found) > FORMAT:
            raise StartupError(
                f"The room in Redis has format {int(found)}, and this Hellowin reads {FORMAT}. Upgrade it."
            )
        return str(kept.decode())

    async def load(self) -> Stored:
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.hmget(ROOM, "stamp", "head").hgetall(RECORDS).lrange(JOURNAL, 0, -1)
                (stamp, head), records, journal = await atomic.execute()
        if stamp is None or head is None:
            raise StoreError("the room has vanished from Redis; restore it, or restart Hellowin to begin a new one")
        return Stored(stamp.decode(), head, {key.decode(): value for key, value in records.items()}, journal)

    async def commit(self, token: str, commit: Commit) -> bool:
        changes, update = commit.changes, commit.update
        keys = [LEASE, ROOM, RECORDS, JOURNAL, QUEUE, FEED]
        if changes.wipe:
            keys += [f"{PREFIX}before-round-{update.round}:{name}" for name in ("room", "records", "journal")]
        fields = {"update": encode(update)} | {sender: encode(mail) for sender, mail in commit.mail.items()}
        arguments = [
            *(token, update.previous, update.stamp, changes.head, changes.entry or "", changes.dropped_entries),
            *(_place_after(commit.place) if commit.place else "", FEED_LENGTH),
            *(2 * len(fields), *chain.from_iterable(fields.items())),
            *(len(changes.deleted), *changes.deleted),
            *(2 * len(changes.records), *chain.from_iterable(changes.records.items())),
        ]
        with store_errors():
            return bool(await self._commit(keys, arguments))

    async def warn_of_unsafe_settings(self) -> None:
        with store_errors():
            info = await self._redis.info()
        if not info.get("aof_enabled"):
            log.warning("Redis is not append-only, so its restart can lose the evening. Set `appendonly yes`.")
        if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
            log.warning("Redis may evict the room when it is full. Set `maxmemory-policy noeviction`.")


def _place_after(place: str) -> str:
    milliseconds, sequence = place.split("-")
    return f"{milliseconds}-{int(sequence) + 1}"
