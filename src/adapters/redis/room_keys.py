"""The keys that hold one room, or one copy of it, and reading and writing them whole."""

from typing import Any, NamedTuple, Self

from ...application.messages import Blob, Stored
from ...application.rooms.traits import traits_of
from .client import BLOBS, JOURNAL, LOOSE, PERSONAL, PREFIX, RECORDS, ROOM, keys_of

UNSTATED_FORMAT = 2  # in which only the first room stated its format


class RoomKeys(NamedTuple):
    room: str
    records: str
    journal: str
    blobs: str
    loose: str
    personal: str

    @classmethod
    def of(cls, room: str, copy: str | None = None) -> Self:
        keys = ROOM, RECORDS, JOURNAL, BLOBS, LOOSE, PERSONAL
        return cls(*keys_of(room, *(key.replace(PREFIX, f"{PREFIX}{copy}:") if copy else key for key in keys)))

    @classmethod
    def of_wipe(cls, room: str, round_number: int = 0) -> Self:
        return cls.of(room, f"before-round-{round_number}" if traits_of(room).keeps_every_wipe else "before-wipe")

    async def read(self, redis: Any, *, with_blobs: bool) -> tuple[Stored | None, int]:
        """The room under these keys, and the time of the last write to any room."""
        async with redis.pipeline() as atomic:
            atomic.hmget(self.room, "stamp", "head", "format").hgetall(self.records).lrange(self.journal, 0, -1)
            atomic.hget(ROOM, "written")
            if with_blobs:
                atomic.hgetall(self.blobs).zrange(self.loose, 0, -1).smembers(self.personal)
            (stamp, head, format_), values, journal, written, *of_blobs = await atomic.execute()
        if stamp is None or head is None:
            return None, 0
        blobs, loose, personal = of_blobs or ({}, (), ())
        held = [Blob(blob.decode(), blobs[blob], blob in personal) for blob in sorted(blobs.keys() - loose)]
        records = {key.decode(): value for key, value in values.items()}
        return Stored(stamp.decode(), head, records, journal, held, int(format_ or UNSTATED_FORMAT)), int(written or 0)

    def write(self, atomic: Any, stored: Stored) -> None:
        """As part of a transaction. The first room's own hash also has the server's fields, which stay."""
        fields = {"stamp": stored.stamp, "head": stored.head, "format": stored.format}
        atomic.unlink(*self[1:])
        atomic.hset(self.room, mapping=fields | {"sizes": f"{len(stored.records)} {len(stored.journal)}"})
        if stored.records:
            atomic.hset(self.records, mapping=stored.records)
        if stored.journal:
            atomic.rpush(self.journal, *stored.journal)
        for blob in stored.blobs:
            atomic.hset(self.blobs, blob.id, blob.data)
            if blob.personal:
                atomic.sadd(self.personal, blob.id)
