"""A bot with a rapier strikes."""

from typing import TYPE_CHECKING

from ...engine.bots import Behaviour, Turn
from ...wire.records import Walker
from .wire import Strike

if TYPE_CHECKING:
    from ...protocol import Snapshot


class Fighter(Behaviour):
    def decide(self, state: "Snapshot", me: Walker, now: int) -> Turn | None:
        return (Strike(), self.brain.after(now, self.brain.tap_ms)) if me.armed else None
