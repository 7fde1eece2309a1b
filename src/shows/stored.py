"""A show as it is stored: one msgpack table with the fields of its file, and nothing left to inherit.

So it plays as it was saved, whatever a later version's shipped shows say or its editor would refuse.
"""

from hashlib import blake2b

from msgspec import msgpack

from ..domain.engine.show import Show
from ..domain.whole_show import WholeShow

_shows = msgpack.Decoder(WholeShow)


def stored_form(show: Show) -> bytes:
    return msgpack.encode(show)


def show_from(stored: bytes) -> Show:
    """Raises `msgspec.DecodeError`."""
    return _shows.decode(stored)


def id_of(stored: bytes) -> str:
    """The same show always has the same id."""
    return f"show-{blake2b(stored, digest_size=16).hexdigest()}"
