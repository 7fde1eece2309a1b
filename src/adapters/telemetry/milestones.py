"""The few moments of an evening that deserve a line in the log."""

import logging
from operator import attrgetter

from ...application.monitor import Monitor
from ...application.rooms.traits import RoomTraits
from ...domain.engine.delta import Delta
from ...domain.engine.room import Room
from ...domain.wire.events import RoundStarted

log = logging.getLogger(__name__)


class Milestones(Monitor):
    def for_room(self, room: RoomTraits) -> Monitor:
        return _RoomMilestones(room)


class _RoomMilestones(Monitor):
    def __init__(self, traits: RoomTraits) -> None:
        self._name = traits.name[0].upper() + traits.name[1:]
        self._traits = traits

    def leading(self, room: Room | None) -> None:
        if room:
            level = logging.INFO if self._traits.permanent else logging.DEBUG  # others are led anew at each waking
            log.log(level, "This ticker leads %s, in %s", self._traits.name, _place_of(room))

    def committed(self, room: Room, delta: Delta, took_s: float) -> None:
        if delta.wiped:
            log.info("%s was wiped, and begins %s", self._name, _place_of(room))
        elif RoundStarted in map(type, delta.events) or None in map(attrgetter("cause"), delta.transitions):
            log.info("%s enters %s", self._name, _place_of(room))


def _place_of(room: Room) -> str:
    step = "" if room.progress.step is None else f", step {room.progress.step}"
    return f"round {room.round.number}, scene {room.progress.scene}{step}"
