"""What the crowd was doing, stretch by stretch."""

from collections import Counter

from ...domain.engine.room import Room
from ...domain.wire.base import Command, Event, name_of
from ...domain.wire.challenges import ChallengeChanged
from .plan import Stretch


class Timeline:
    def __init__(self, room: Room) -> None:
        self.stretches: list[Stretch] = []
        self.calls: Counter[type[Command]] = Counter()
        self._room = room
        self._began_at = room.now
        self._challenge: tuple[str, int] | None = None
        self._doing: tuple[object, ...] = ()

    def follow(self, events: list[Event]) -> None:
        """Call it after each commit."""
        room, at_ms = self._room, self._room.now - self._began_at
        for event in events:
            if type(event) is ChallengeChanged:
                self._challenge = (event.challenge.kind, event.challenge.id) if event.challenge else None
        if self.stretches:
            self.stretches[-1].end_ms = at_ms
            self.stretches[-1].verb = name_of(self.calls.most_common(1)[0][0]) if self.calls else ""
        doing = self._challenge or (room.act.name, room.progress.index, room.goal.key)
        if doing != self._doing and not room.is_over:
            self._doing = doing
            self.stretches.append(Stretch(str(doing[0]), "", at_ms, at_ms))
            self.calls.clear()
