"""What the mechanics show to one player alone.

A player is looked at again after their own call, or when a record of theirs has changed. When a mechanic's state has
changed, everyone is. That takes a few ticks in a crowd of thousands, so that nobody's taps wait for it.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from ...wire.events import OwnViews, You
from ..delta import Delta
from ..field.characters import walker_of
from ..hooks.hooks import RUNNING
from ..records import Player
from ..room import Room
from .shared_views import shows_itself

PLAYERS_AT_ONCE = 500  # of each kind: those to whom something has happened, and those in a pass over everyone


def note_changes(room: Room, delta: Delta) -> None:
    showing = room.mechanics.overriding("profile")
    room.told_alone.in_next_pass.update(showing if delta.urgent else delta.mechanics.keys() & showing)


def publish(room: Room) -> None:
    told = room.told_alone
    for player in list(islice(told.first, PLAYERS_AT_ONCE)):
        del told.first[player]
        if record := room.players.get(player):
            refresh(room, record)
            if player in told.characters and record.character:
                room.tell(player, You(walker_of(room, record)))
        told.characters.discard(player)
    if told.in_next_pass and not told.left_in_pass:
        told.in_pass, told.in_next_pass, told.left_in_pass = told.in_next_pass, set(), list(room.present)
    for player in told.left_in_pass[-PLAYERS_AT_ONCE:]:
        if record := room.present.get(player):
            refresh(room, record, told.in_pass)
    del told.left_in_pass[-PLAYERS_AT_ONCE:]


def refresh(room: Room, player: Player, mechanics: Iterable[str] | None = None) -> dict[str, Any]:
    """Ask these mechanics, or else all, and tell the player if anything has changed. Returns all of their views."""
    told, run = room.told_alone, room.round.run
    before, unknown = told.views.get(player.id, {}), player.id in told.unknown
    if mechanics is None or unknown:
        views, mechanics = {}, room.mechanics.overriding("profile")
    else:
        views = {name: view for name, view in before.items() if name != RUNNING or (run and view["id"] == run.id)}
    for name in mechanics:
        is_running = run is not None and run.kind == name
        if is_running or shows_itself(room, name):
            view = room.mechanics.run(name, "profile", player)
            views.pop(RUNNING if is_running else name, None)
            if view:
                views |= {RUNNING: {"id": run.id, **view}} if run and is_running else {name: view}
    if unknown or views != before:
        told.unknown.discard(player.id)
        told.views[player.id] = views
        room.tell(player.id, OwnViews(views))
    return views
