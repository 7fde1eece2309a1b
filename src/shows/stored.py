"""A show as it is stored: one msgpack table with the fields of its file, and nothing left to inherit.

So it plays as it was saved, whatever a later version's shipped shows say or its editor would refuse.
"""

from hashlib import blake2b

from msgspec import Raw, msgpack

from ..domain.engine.story.show import Show
from ..domain.whole_show import WholeShow

ID_PREFIX = "show-"


def stored_form(show: Show) -> bytes:
    return msgpack.encode(show)


def show_from(stored: bytes, kind: type[Show] = WholeShow) -> Show:
    """Without the fields of any plug-in that is no longer installed. Raises `msgspec.DecodeError`."""
    fields = msgpack.decode(stored, type=dict[str, Raw])
    known = {name: it for name, it in fields.items() if name in kind.__struct_fields__}
    return msgpack.decode(msgpack.encode(known), type=kind)


def id_of(stored: bytes) -> str:
    """The same show always has the same id."""
    return f"{ID_PREFIX}{blake2b(stored, digest_size=16).hexdigest()}"
