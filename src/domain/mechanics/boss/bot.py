"""A bot strikes, or until it has a rapier dazzles."""

from hellowin.mechanic import Behaviour, Snapshot, Turn, Walker

from .wire import BossChanged, Dazzle, Strike


class Fighter(Behaviour):
    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        boss, armed = BossChanged.of(state).boss, me.trait("armed")
        if not (armed or (boss and boss.ends_at)):
            return None
        return (Strike() if armed else Dazzle()), self.brain.after(now, self.brain.tap_ms)
