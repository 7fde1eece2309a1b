"""What the mechanics show to everyone."""

from collections.abc import Container
from functools import partial
from typing import Any

import msgspec

from ...wire.base import Counter, View
from ...wire.events import Views
from ..room import Room


def refresh(room: Room, among: Container[str] | None = None) -> None:
    """Ask the mechanics that something has happened to, and owe the screens what has changed.

    Those that are not `among` the given ones are left for later.
    """
    told = room.told
    wanted = partial(shows_itself, room) if among is None else among.__contains__
    for name, view in room.mechanics.ask_again("view", wanted).items():
        before = told.views.get(name)
        if name in room.catalog.views:
            told.views[name] = view
            for counter in view.counters(before):
                offer(room, counter)
        else:
            show(room, name, msgspec.to_builtins(view))


def show(room: Room, name: str, view: object) -> None:
    """Make this the snapshot's `views[name]`."""
    if name not in room.told.views or view != room.told.views[name]:
        room.told.views[name] = view
        offer(room, Views({name: view}))


def shows_itself(room: Room, name: str) -> bool:
    """Whether a mechanic's views stand under its name. A challenge's belong to its run."""
    kind, run = room.mechanics.challenges.get(name), room.round.run
    return kind is None or (kind.always and not (run and run.kind == name))


def offer(room: Room, counter: Counter) -> None:
    """A counter that has changed stays owed even if it changes back, since a snapshot may have shown the change."""
    told, kind = room.told, type(counter)
    if counter.merges:
        if earlier := told.owed.get(kind):
            setattr(counter, counter.merges, getattr(earlier, counter.merges) | getattr(counter, counter.merges))
        told.owed[kind] = counter
    elif counter != told.latest.get(kind):
        told.latest[kind] = told.owed[kind] = counter


def has_turn(room: Room, kind: type[Counter]) -> bool:
    return room.now >= room.told.next_at.get(kind, 0)


def plain_views(room: Room) -> dict[str, Any]:
    return {name: view for name, view in room.told.views.items() if not (view is None or isinstance(view, View))}


def declared_fields(room: Room) -> dict[str, Any]:
    """The fields of the snapshot that mechanics have declared, by their names on the wire."""
    views = (view for view in room.told.views.values() if isinstance(view, View))
    return {
        name: value
        for view in views
        for name, value in zip(view.__struct_encode_fields__, msgspec.structs.astuple(view), strict=True)
    }
