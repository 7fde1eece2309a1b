"""A moderator's call that would act again each time may carry a key, and the same key acts once."""

from hashlib import blake2b

from ..room import Room

KEYS_KEPT = 20


def is_repeat(room: Room, key: str | None) -> bool:
    return key is not None and _fingerprint(key) in room.record.host.keys


def note(room: Room, key: str | None) -> None:
    """Once the call can no longer be refused, so that a refused one may be tried again."""
    if key is not None:
        room.record.host.keys = [*room.record.host.keys, _fingerprint(key)][-KEYS_KEPT:]


def _fingerprint(key: str) -> int:
    """Short, since every commit writes them all."""
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())
