"""A bot strikes, or until it has a rapier dazzles."""

from typing import TYPE_CHECKING

from ...engine.bots import Behaviour, Turn
from ...wire.records import Walker
from .wire import Dazzle, Strike

if TYPE_CHECKING:
    from ...protocol import Snapshot


class Fighter(Behaviour):
    def decide(self, state: "Snapshot", me: Walker, now: int) -> Turn | None:
        if not (me.armed or (state.boss and state.boss.ends_at)):
            return None
        return (Strike() if me.armed else Dazzle()), self.brain.after(now, self.brain.tap_ms)
