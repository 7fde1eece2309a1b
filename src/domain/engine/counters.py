"""Turning what has changed into counters, each no more often than a phone needs it."""

from collections.abc import Iterable
from itertools import chain

from ..wire.base import Counter
from ..wire.events import Crowd, GoalMoved, Top, Views
from ..wire.records import Panel, RevealChanged
from . import scores, visible
from .delta import Delta
from .host.panel import panel_of
from .mechanic import Mechanic
from .room import Room
from .snapshots import reveal, stakes, views

_NEVER_TOLD = None, 0


def take_delta(room: Room, *, for_snapshot: bool = True, brief: bool = False) -> Delta:
    """Everything since the last time, for one commit. The room must be settled, unless it is to be `brief`.

    Counters cost time, which can be saved if no snapshot will show this moment. The dearest are then not worked out
    before their turn, and a brief delta leaves all but those of the mechanics in play to the next one.
    """
    delta = room.delta
    visible.publish(room)
    room.rations.note_told(delta.events)
    for_snapshot |= delta.new_round
    if brief and not (for_snapshot or delta.urgent):
        _tell(room, chain(*room.mechanics.each_playing(Mechanic.counters).values()))
    else:
        _tell_all(room, for_snapshot)
    delta.mechanics = room.mechanics.take_changes()
    room.delta = Delta()
    return delta


def _tell(room: Room, counters: Iterable[Counter]) -> None:
    room.delta.events += [counter for counter in counters if _is_due(room, counter, counter.every_ms)]


def _tell_all(room: Room, for_snapshot: bool) -> None:
    host, of_mechanics = room.record.host, room.mechanics.each(Mechanic.counters).values()
    last = GoalMoved(room.goal), Crowd(len(room.present), host.auto, host.locked), RevealChanged(reveal(room))
    _tell(room, chain((room.scale.limits, stakes(room)), *of_mechanics, last))
    if (for_snapshot or _has_turn(room, Top)) and _is_due(room, top := Top(scores.top(room)), room.tuning.top_interval):
        room.delta.events.append(top)
    _tell_views(room)
    if (for_snapshot or _has_turn(room, Panel)) and _is_due(room, panel := panel_of(room), Panel.every_ms):
        room.delta.panel = panel


def _tell_views(room: Room) -> None:
    told, current = room.mechanics.told_views, views(room)
    changed = {name: current.get(name) for name in told | current if current.get(name) != told.get(name)}
    if changed and _is_due(room, Views(changed), Views.every_ms):
        room.announce(Views(changed))
        room.mechanics.told_views = current
    else:
        told |= dict.fromkeys(changed, ...)  # a snapshot may show this value, so it is owed even if it changes back


def _has_turn(room: Room, kind: type[Counter]) -> bool:
    return room.delta.urgent or room.now >= room.told.get(kind, _NEVER_TOLD)[1]


def _is_due(room: Room, counter: Counter, every_ms: int) -> bool:
    told, next_at = room.told.get(type(counter), _NEVER_TOLD)
    if counter == told and not counter.merges:
        return False
    if not _has_turn(room, type(counter)):
        # A snapshot may show this value, so the next must be sent even if it is the old one again.
        room.told[type(counter)] = (None, next_at)
        return False
    room.told[type(counter)] = (counter, room.now + (every_ms and room.rations.rest_ms(counter, every_ms)))
    return True
