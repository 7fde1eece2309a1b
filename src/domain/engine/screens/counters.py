"""Ending a commit: what has changed becomes counters, each sent no more often than a phone needs it."""

from ...wire.base import Counter
from ...wire.challenges import ChallengeChanged
from ...wire.events import Crowd, GoalMoved, RevealChanged, Top, Views
from ...wire.panel import Panel
from ..challenges import runner
from ..delta import Delta
from ..field import visible
from ..host.panel import panel_of
from ..players import scores
from ..room import Room
from . import own_views, shared_views
from .shared_views import has_turn, offer
from .story import reveal, stakes


def take_delta(room: Room, *, for_snapshot: bool = True, brief: bool = False) -> Delta:
    """Everything since the last time, for one commit. The room must be settled, unless the delta is to be `brief`.

    A brief delta has only the counters of mechanics whose state has changed, and leaves the rest to the next. Unless a
    snapshot will show this moment, what is slow to work out is not looked at before it may be sent.
    """
    delta = room.delta
    visible.publish(room)
    room.rations.note_told(delta.events)
    if delta.urgent:
        room.mechanics.touch_all()
    delta.mechanics = room.mechanics.take_changes()
    everything = for_snapshot or delta.restarts or delta.urgent
    if brief and not everything:
        shared_views.refresh(room, delta.mechanics.keys() & room.catalog.views)
    else:
        shared_views.refresh(room, None if everything or has_turn(room, Views) else room.catalog.views)
        _offer_engines_own(room, everything)
    _send_owed(room)
    own_views.note_changes(room, delta)
    if delta.ticked or delta.urgent:
        own_views.publish(room)
    room.delta = Delta()
    return delta


def _offer_engines_own(room: Room, everything: bool) -> None:
    host = room.record.host
    offer(room, room.scale.limits)
    offer(room, stakes(room))
    offer(room, ChallengeChanged(runner.view_of(room)))
    offer(room, GoalMoved(room.goal))
    offer(room, Crowd(len(room.present), host.auto, host.locked))
    if everything or has_turn(room, RevealChanged):
        offer(room, RevealChanged(reveal(room)))
    if everything or has_turn(room, Top):
        offer(room, scores.top(room))
    if everything or (room.wants_panel and has_turn(room, Panel)):
        offer(room, panel_of(room))


def _send_owed(room: Room) -> None:
    told = room.told
    for kind in [kind for kind in told.owed if room.delta.urgent or has_turn(room, kind)]:
        counter = told.owed.pop(kind)
        told.next_at[kind] = room.now + _rest_ms(room, counter)
        if isinstance(counter, Panel):
            room.delta.panel = counter
        else:
            room.announce(counter)


def _rest_ms(room: Room, counter: Counter) -> int:
    """A large counter rests for longer, so that the phones' traffic stays the same. No phone gets the panel's."""
    every_ms = room.tuning.top_interval if isinstance(counter, Top) else counter.every_ms
    return room.rations.rest_ms(counter, every_ms) if every_ms and not isinstance(counter, Panel) else every_ms
