"""The first rapier wakes the boss, and its last health point ends the act."""

from collections.abc import Iterable, Mapping

from ...engine.characters import character_in_play
from ...engine.mechanic import Fields, Mechanic, call
from ...engine.scale import Scale
from ...engine.scores import reward_tap
from ...wire.base import Counter, Refused
from ...wire.views import Goal
from ..riddle.mechanic import RiddleMechanic
from .bot import Fighter
from .invariants import BossInvariants
from .wire import Boss, BossChanged, Strike, Struck


class BossMechanic(Mechanic):
    name = "boss"
    needs = ("riddle",)
    bonuses = ("boss",)
    behaviour = Fighter
    invariants = BossInvariants

    @property
    def is_awake(self) -> bool:
        return self.in_play and self.room.mechanics[RiddleMechanic].state.solved

    @call(rate="tap")
    def strike(self, player: str | None, _command: Strike) -> Struck:
        if self.room.progress.finished:
            raise Refused("not now")
        _record, character = character_in_play(self.room, player, refusal="unarmed")
        if "armed" not in character.traits:
            raise Refused("unarmed")
        health = self._health()
        if not self.advance("strikes"):
            return Struck(health, counted=False)
        if health == 1:
            self.finish_act()
        return Struck(self._health(), points=reward_tap(self.room, player, "strikes", "boss"))

    def targets(self, scale: Scale) -> Mapping[str, int]:
        return {"boss": scale.of(self.room.tuning.boss_hp_base, self.room.tuning.boss_hp_per_player)}

    def goal(self, scale: Scale) -> Goal | None:
        return Goal("Strike FrankenPHP", self.done("strikes"), scale.targets.boss, "boss") if self.is_awake else None

    def is_done(self, scale: Scale) -> bool:
        """Only a strike ends the fight."""
        return False

    def counters(self) -> Iterable[Counter]:
        return (BossChanged(self._boss()),)

    def snapshot(self) -> Fields:
        return {"boss": self._boss()}

    def _boss(self) -> Boss | None:
        return Boss(self._health(), self.room.scale.targets.boss) if self.is_awake else None

    def _health(self) -> int:
        """A lowered limit leaves one point, so that a strike always ends the fight."""
        return 0 if self.room.progress.finished else max(1, self.room.scale.targets.boss - self.done("strikes"))
