"""Calls into bytes, and bytes into events and replies."""

from functools import reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

from ..domain import protocol as events
from ..domain.protocol import Panel, SnapshotTaken
from ..domain.wire.base import Command, Event

Shape = TypeVar("Shape")

PERSONAL = (
    events.You, events.Took, events.Removed, events.Admitted, events.CandyGiven, events.Regrouped, events.Renamed,
    events.RoundStarted, events.Ping, Panel,
)  # fmt: skip
PERSONAL_KINDS = frozenset(kind.__struct_config__.tag for kind in PERSONAL)
SNAPSHOT_KIND = SnapshotTaken.__struct_config__.tag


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


class Unknown(Event):
    """`fields` is the whole event as it came, with its `type`."""

    fields: dict[str, Any]


class Frame(msgspec.Struct, gc=False):
    """Events stay encoded, since in a crowd most clients need few of them."""

    events: list[msgspec.Raw] = []
    replies: list[dict[str, Any]] = []


class _Kind(msgspec.Struct, gc=False):
    type: str


class _Kinds(msgspec.Struct, gc=False):
    events: list[_Kind] = []


_kind = msgspec.json.Decoder(_Kind)
_kinds = msgspec.json.Decoder(_Kinds)
_encoder = msgspec.json.Encoder()
_frames = msgspec.json.Decoder(Frame)
_events: msgspec.json.Decoder[Event] = msgspec.json.Decoder(reduce(or_, events.EVENTS.values()))


def encode_call(number: int, method: str, data: dict[str, Any]) -> bytes:
    return _encoder.encode({"id": number, "method": method, "data": data})


def call_of(command: Command) -> tuple[str, dict[str, Any]]:
    data = msgspec.to_builtins(command)
    return data.pop("method"), data


def decode_frame(payload: bytes) -> Frame:
    return _frames.decode(payload)


def decode_event(encoded: msgspec.Raw) -> Event:
    """One that this client does not know, such as a plug-in's, comes as `Unknown`."""
    try:
        return _events.decode(encoded)
    except msgspec.ValidationError:
        if kind_of(encoded) in events.EVENTS:
            raise
        return Unknown(msgspec.json.decode(encoded))


def kind_of(encoded: msgspec.Raw) -> str:
    return _kind.decode(encoded).type


def concerns_receiver(payload: bytes) -> bool:
    """Whether a frame has an event that a client needs even if it shares another's view of the room."""
    return any(it.type in PERSONAL_KINDS or it.type == SNAPSHOT_KIND for it in _kinds.decode(payload).events)
