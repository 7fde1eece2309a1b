"""Calls into bytes, and bytes into events and replies."""

import re
from functools import reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

from ..domain.wire import events
from ..domain.wire.base import Command, Counter, Event
from ..domain.wire.panel import Panel
from ..domain.wire.snapshot import SnapshotTaken

Shape = TypeVar("Shape")

_KINDS = [
    kind
    for kind in (*vars(events).values(), SnapshotTaken, Panel)
    if isinstance(kind, type) and issubclass(kind, Event) and kind not in (Event, Counter)
]
PERSONAL = (
    events.You, events.Took, events.Removed, events.Regrouped, events.Renamed, events.RoundStarted, events.Ping, Panel,
)  # fmt: skip
_PERSONAL_TAGS = "|".join(str(kind.__struct_config__.tag) for kind in (*PERSONAL, SnapshotTaken))
_PERSONAL = re.compile(f'"type":"(?:{_PERSONAL_TAGS})"'.encode())
_SNAPSHOT = re.compile(rb'\{"type":"snapshot"')


class Reply(msgspec.Struct, gc=False):
    """The answer to one call. `error` is the server's refusal, or the client's own `offline` or `timeout`."""

    ok: bool
    error: str | None = None
    fields: dict[str, Any] = {}

    def __getitem__(self, field: str) -> Any:
        """A field by its name on the wire, such as `reply["openAt"]`."""
        return self.fields[field]

    def read(self, shape: type[Shape]) -> Shape:
        """The fields as one of the types in `hellowin.client.replies`. Raises `ValueError` for a refusal."""
        if not self.ok:
            raise ValueError(f"the call was refused: {self.error}")
        return msgspec.convert(self.fields, shape)


class Frame(msgspec.Struct, gc=False):
    """Events stay encoded, since in a crowd most clients need few of them."""

    events: list[msgspec.Raw] = []
    replies: list[dict[str, Any]] = []


_encoder = msgspec.json.Encoder()
_frames = msgspec.json.Decoder(Frame)
_events: msgspec.json.Decoder[Event] = msgspec.json.Decoder(reduce(or_, _KINDS))


def encode_call(number: int, method: str, data: dict[str, Any]) -> bytes:
    return _encoder.encode({"id": number, "method": method, "data": data})


def call_of(command: Command) -> tuple[str, dict[str, Any]]:
    data = msgspec.to_builtins(command)
    return data.pop("method"), data


def decode_frame(payload: bytes) -> Frame:
    return _frames.decode(payload)


def decode_event(encoded: msgspec.Raw) -> Event:
    return _events.decode(encoded)


def is_personal(encoded: bytes | msgspec.Raw) -> bool:
    """Whether an event, or any in a frame, concerns its receiver. Players' text has its quotes escaped."""
    return _PERSONAL.search(encoded) is not None


def is_snapshot(encoded: msgspec.Raw) -> bool:
    return _SNAPSHOT.match(encoded) is not None
