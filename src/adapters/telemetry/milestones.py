"""The few moments of an evening that deserve a line in the log."""

import logging

from ...application.monitor import Monitor
from ...domain.engine.delta import Delta
from ...domain.engine.room import Room

log = logging.getLogger(__name__)


class Milestones(Monitor):
    def __init__(self, code: str | None = None) -> None:
        self._code = code
        self._name = f"Room {code}" if code else "The room"

    def for_room(self, code: str) -> Monitor:
        return Milestones(code)

    def leading(self, room: Room | None) -> None:
        if room and self._code:
            log.debug("This ticker leads room %s, in %s", self._code, _place_of(room))
        elif room:
            log.info("This ticker leads, in %s", _place_of(room))

    def committed(self, room: Room, delta: Delta, took_s: float) -> None:
        if delta.wiped:
            log.info("%s was wiped, and begins %s", self._name, _place_of(room))
        elif delta.new_round or any(move.cause is None for move in delta.transitions):
            log.info("%s enters %s", self._name, _place_of(room))


def _place_of(room: Room) -> str:
    step = "" if room.progress.step is None else f", step {room.progress.step}"
    return f"round {room.round.number}, scene {room.progress.scene}{step}"
