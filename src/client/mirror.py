"""Keeping a copy of the room, and of your own character, in step with events. There is no I/O here."""

from msgspec.structs import asdict, replace

from ..domain.protocol import Snapshot, SnapshotTaken, Walker, You
from ..domain.wire.base import Event
from ..domain.wire.events import Regrouped, Renamed, RoundStarted


def apply(state: Snapshot, event: Event) -> Snapshot:
    """The room after an event: `state` changed in place, or a snapshot's replacement for it.

    No event carries the time, so `now` stays that of the last snapshot, and an owl line stays until the next.
    """
    if isinstance(event, SnapshotTaken):
        return event.state
    event.apply(state)
    return state


def apply_own(me: Walker | None, event: Event) -> Walker | None:
    """Your own character after an event. It lives apart from the room's, since it may not be among the visible."""
    match event:
        case You(walker=None) | RoundStarted(wiped=True):
            return None
        case You(walker=Walker() as walker):
            return walker.walked(me.walk) if me and me.walk.started_at > walker.walk.started_at else walker
        case Regrouped() if me:
            return event.regrouped(me)
        case Renamed() if me and event.player == me.id:
            return replace(me, name=event.name)
    return me


def differences(mirrored: Snapshot, taken: Snapshot) -> dict[str, tuple[object, object]]:
    """The fields in which a mirror is unlike a later snapshot, leaving aside the time and the order of walkers.

    Counters and news of characters are rationed, so the two agree only once the room has been still for a moment.
    """
    mine, theirs = (
        asdict(state)
        | {
            "now": None,
            "walkers": sorted(state.walkers, key=lambda walker: walker.id),
            "owl": [line for line in state.owl if line.until > taken.now],
        }
        for state in (mirrored, taken)
    )
    return {name: (mine[name], theirs[name]) for name in mine if mine[name] != theirs[name]}
