"""What a room's screens have been told, read back from JSON as a page would read it."""

from collections import defaultdict
from typing import Any, TypeVar

from msgspec import json

from ...domain import protocol
from ...domain.engine.delta import Delta
from ...domain.engine.room import Room
from ...domain.engine.screens.snapshots import snapshot_of
from ...domain.wire.base import Event, Message, name_of

Sent = TypeVar("Sent", bound=Message)


class Screens:
    """`state` began as a snapshot, and has followed the events since."""

    def __init__(self, room: Room) -> None:
        self.state = snapshot_as_sent(room)
        self.panel: protocol.Panel | None = None
        self.own: dict[str, dict[str, Any]] = defaultdict(dict)
        self.events: list[Event] = []
        self.personal: dict[str, list[Event]] = defaultdict(list)

    def follow(self, room: Room, delta: Delta) -> None:
        for event in delta.events:
            self.events.append(_as_sent(event))
            _as_sent(event).apply(self.state)  # a copy of its own, since later events change what it brought
        if delta.restarts:
            self.state = snapshot_as_sent(room)
        if delta.wiped:
            self.own.clear()
        for player, event, _position in delta.personal:
            self.personal[player].append(told := _as_sent(event))
            if isinstance(told, protocol.OwnViews):
                self.own[player] = told.views
        if delta.panel:
            self.panel = through_json(delta.panel, protocol.Panel)


def snapshot_as_sent(room: Room) -> protocol.Snapshot:
    snapshot: Any = snapshot_of(room)
    sent: protocol.Snapshot = through_json(snapshot, type(snapshot))
    return sent


def through_json(message: Message, kind: type[Sent]) -> Sent:
    return json.decode(json.encode(message), type=kind)


def _as_sent(event: Event) -> Event:
    return through_json(event, protocol.EVENTS.get(name_of(type(event)), type(event)))
