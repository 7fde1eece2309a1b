"""Format 2's room as format 3's. Both layouts are spelt out here, so that later changes to the code leave this true."""

from hashlib import blake2b
from typing import Any

from msgspec import DecodeError, msgpack

from ..errors import DamagedRoom
from ..messages import Blob, Stored


def to_format_3(stored: Stored) -> Stored:
    """The stamp changes, so that no commit of format 2 can follow."""
    if not stored.stamp:
        return Stored("", b"", {}, [], format=3)
    try:
        (seq, room, marks), records = msgpack.decode(stored.head), dict(stored.records)
        room["show"], blobs = _own_show(msgpack.decode(records.pop("m:show")) if "m:show" in records else {})
    except (DecodeError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise DamagedRoom(f"the stored room is damaged ({error!r})") from error
    return Stored(f"migrated:{seq}", msgpack.encode([seq, room, marks]), records, stored.journal, blobs, format=3)


def _own_show(state: dict[str, Any]) -> tuple[dict[str, Any], list[Blob]]:
    """Format 2 kept the host's show as a mechanic's state, and as `earlier` the acts that the round began with."""
    blobs: dict[str, Blob] = {}

    def blob_of(show: dict[str, Any] | None) -> str:
        if show is None:
            return ""
        data = msgpack.encode(show)
        blob = Blob(f"show-{blake2b(data, digest_size=16).hexdigest()}", data)
        return blobs.setdefault(blob.id, blob).id

    latest = blob_of(state.get("own"))
    choice = {"revision": state.get("revision", 0), "latest": latest, "acts": blob_of(state.get("earlier")) or latest}
    return choice, [blobs[it] for it in sorted(blobs)]
