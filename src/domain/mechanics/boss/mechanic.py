"""The first rapier wakes the boss, and its last health point ends the act. With a length set, so does a deadline."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from ...engine.characters import character_in_play
from ...engine.host import rounds
from ...engine.host.next_action import WAIT
from ...engine.host.schedule import act_budget_ms
from ...engine.mechanic import Fields, Mechanic, Suggestion, call
from ...engine.scale import Scale, limit
from ...engine.scores import reward_tap
from ...wire.base import Counter, Refused
from ...wire.replies import Tapped
from ...wire.views import Goal
from ..riddle.mechanic import RiddleMechanic
from .bot import Fighter
from .invariants import BossInvariants
from .show import VILLAIN
from .wire import Boss, BossChanged, Dazzle, Rematch, Strike, Struck

FIGHT_SHARE, SHORTEST_FIGHT_MS, LONGEST_FIGHT_MS = 0.7, 25_000, 55_000
SLEEP_SHARE = 0.5  # of the act's time, after which it wakes by itself
STRIKES_PER_S = 3.7  # what each head must manage against a boss of usual vigour
VIGOUR = (0.7, 1.3)
REMATCH_MERCY = 0.8
DAZZLES_PER_HEAD, MOST_DELAY_MS = 20, 8000


class Fight(Struct):
    """`fight_ms` is 0 in a fight with no deadline. `woke_at_ms` is in the act's played time."""

    fight_ms: int = 0
    strength: float = 1
    woke_at_ms: int | None = None
    ends_at: int | None = None
    act: int | None = None  # the last that was fought in, for a rematch


class BossMechanic(Mechanic):
    name = "boss"
    needs = ("riddle",)
    show_fields = (VILLAIN,)
    decides_ending = True
    bonuses = ("boss",)
    awards = ("strikes",)
    behaviour = Fighter
    invariants = BossInvariants
    state: Fight

    @property
    def is_awake(self) -> bool:
        return self.in_play and (self.state.woke_at_ms is not None or self.room.mechanics[RiddleMechanic].state.solved)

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
            self._end("won")
        return Struck(self._health(), points=reward_tap(self.room, player, "strikes", "boss"))

    @call(rate="tap")
    def dazzle(self, player: str | None, _command: Dazzle) -> Tapped:
        if self.state.ends_at is None or self.room.progress.finished:
            raise Refused("not now")
        if "armed" in character_in_play(self.room, player)[1].traits:
            raise Refused("armed")
        if not self.advance("dazzles"):
            return Tapped(counted=False)
        return Tapped(points=reward_tap(self.room, player, "dazzles", "boss"))

    @call("moderator", anytime=True)
    def rematch(self, _caller: str | None, command: Rematch) -> None:
        room, lost, before = self.room, self.state, self.room.round
        if command.round != before.number:
            return
        if not room.is_over or before.ending != "lost" or lost.act is None:
            raise Refused("not now")
        rounds.start_round(room, min(lost.act, len(room.show.acts) - 2))
        room.round.figures, room.round.boons = before.figures, before.boons
        self.state.strength = lost.strength * REMATCH_MERCY
        room.scales.clear()

    def begin_act(self) -> None:
        """Its strength is settled now, from luck and from the boons and curses of the evening so far."""
        room = self.room
        if not self.in_play:
            return
        budget_ms = act_budget_ms(room)
        luck = 1 if budget_ms is None else room.random.uniform(*VIGOUR)
        self.state = Fight(act=room.progress.index, strength=round(luck * (1 - room.round.boon / 100), 3))
        if budget_ms is not None:
            self.state.fight_ms = max(SHORTEST_FIGHT_MS, min(LONGEST_FIGHT_MS, round(budget_ms * FIGHT_SHARE)))

    def settle(self) -> None:
        fight, played_ms = self.state, self.room.progress.played_ms
        if not fight.fight_ms or self.room.progress.finished:
            return
        if fight.woke_at_ms is None and (self.is_awake or played_ms >= (act_budget_ms(self.room) or 0) * SLEEP_SHARE):
            fight.woke_at_ms = played_ms
            self.tick()
        if fight.woke_at_ms is not None and self._left_ms() <= 0:
            self._end("lost")

    def tick(self) -> None:
        """A pause and the dazzling move the deadline, which is told again only when it has moved noticeably."""
        fight = self.state
        if fight.woke_at_ms is not None and not self.room.progress.finished:
            ends_at = self.room.now + self._left_ms()
            if fight.ends_at is None or abs(ends_at - fight.ends_at) > 400:
                fight.ends_at = ends_at

    def targets(self, scale: Scale) -> Mapping[str, int]:
        """Against a deadline `k` has no say, or pacing would hand every room the win."""
        fight, tuning = self.state, self.room.tuning
        strength = fight.strength if self.in_play else 1
        if not (self.in_play and fight.fight_ms):
            return {"boss": scale.of(tuning.boss_hp_base * strength, tuning.boss_hp_per_player * strength)}
        each = STRIKES_PER_S * fight.fight_ms / 1000
        return {"boss": limit(each, each, scale.players, strength)}

    def goal(self, scale: Scale) -> Goal | None:
        return Goal("Strike FrankenPHP", self.done("strikes"), scale.targets.boss, "boss") if self.is_awake else None

    def is_done(self, scale: Scale) -> bool:
        """Only a strike or the deadline ends the fight."""
        return False

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        return WAIT if self.state.fight_ms else None

    def counters(self) -> Iterable[Counter]:
        return (BossChanged(self._boss()),)

    def snapshot(self) -> Fields:
        return {"boss": self._boss()}

    def _end(self, ending: str) -> None:
        self.room.round.ending = ending
        self.finish_act()

    def _left_ms(self) -> int:
        fight, heads = self.state, max(1, self.room.scale.players)
        delay_ms = MOST_DELAY_MS * min(1, self.done("dazzles") / (heads * DAZZLES_PER_HEAD))
        return round((fight.woke_at_ms or 0) + fight.fight_ms + delay_ms - self.room.progress.played_ms)

    def _boss(self) -> Boss | None:
        return Boss(self._health(), self.room.scale.targets.boss, self.state.ends_at) if self.is_awake else None

    def _health(self) -> int:
        """A lowered limit leaves one point, so that a strike always ends the fight."""
        beaten = self.room.progress.finished and self.room.round.ending != "lost"
        return 0 if beaten else max(1, self.room.scale.targets.boss - self.done("strikes"))
