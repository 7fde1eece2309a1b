"""Putting the room's news into the form in which it travels to every web process."""

import msgspec

from ...domain.engine.delta import Delta
from ...domain.wire.base import Counter, Event
from ..messages import CounterValue, Update
from ..replies import to_json


def snapshot_event(snapshot: str) -> str:
    return f'{{"type":"snapshot","state":{snapshot}}}'


def fill_update(update: Update, delta: Delta, snapshot: str | None) -> None:
    """`snapshot` is needed when every screen `restarts`."""
    update.events = [_packed(event) for event in delta.events]
    update.blobs_changed = bool(delta.blobs) or delta.wiped
    if delta.restarts and snapshot:
        update.events.append(snapshot_event(snapshot))
        update.restarts = True
    if delta.panel:
        update.panel = to_json(delta.panel)


def _packed(event: Event) -> str | CounterValue:
    if not isinstance(event, Counter):
        return to_json(event)
    merges = event.merges and event.__struct_encode_fields__[event.__struct_fields__.index(event.merges)]
    return CounterValue(msgspec.to_builtins(event, str_keys=True), merges)
