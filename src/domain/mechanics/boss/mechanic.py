"""The first rapier wakes the boss, and its last health point ends the act. With a length set, so does a deadline."""

from collections.abc import Mapping

from msgspec import Struct

from hellowin.mechanic import WAIT, Amount, Goal, Mechanic, Refused, Scale, Settings, Suggestion, Tapped, call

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
    mercy: float = 1  # what rematches have left of its strength


class BossSettings(Settings, frozen=True, kw_only=True):
    boss_hp_base: Amount = 45
    boss_hp_per_player: Amount = 60


class BossMechanic(Mechanic):
    name = "boss"
    uses = (RiddleMechanic,)
    needs = ("riddle",)
    show_fields = (VILLAIN,)
    decides_ending = True
    reserves = ("strikes", "dazzles")
    bonuses = ("boss",)
    awards = ("strikes",)
    behaviour = Fighter
    invariants = BossInvariants
    state: Fight
    settings: BossSettings

    @property
    def is_awake(self) -> bool:
        return self.in_play and (self.state.woke_at_ms is not None or self.use(RiddleMechanic).state.solved)

    @call(rate="tap")
    def strike(self, player: str | None, _command: Strike) -> Struck:
        if self.room.is_finished:
            raise Refused("not now")
        if not self.use(RiddleMechanic).is_armed(self.guests.present(player, refusal="unarmed")):
            raise Refused("unarmed")
        health = self._health()
        if not self.advance("strikes"):
            return Struck(health, counted=False)
        if health == 1:
            self.finish_act("won")
        return Struck(health - 1, points=self.reward_tap(player, "strikes", "boss"))

    @call(rate="tap")
    def dazzle(self, player: str | None, _command: Dazzle) -> Tapped:
        if self.state.ends_at is None or self.room.is_finished:
            raise Refused("not now")
        if self.use(RiddleMechanic).is_armed(self.guests.present(player)):
            raise Refused("armed")
        if not self.advance("dazzles"):
            return Tapped(counted=False)
        return Tapped(points=self.reward_tap(player, "dazzles", "boss"))

    @call("moderator", anytime=True)
    def rematch(self, _caller: str | None, command: Rematch) -> None:
        room, lost = self.room, self.state
        if command.round != room.round:
            return
        if not room.is_over or room.ending != "lost" or lost.act is None:
            raise Refused("not now")
        room.replay(min(lost.act, len(room.show.acts) - 2))
        self.state.strength, self.state.mercy = lost.strength * REMATCH_MERCY, lost.mercy * REMATCH_MERCY
        room.resize()

    def begin_act(self) -> None:
        """Its strength is settled now, from luck and from the boons and curses of the evening so far."""
        room, budget_ms = self.room, self.room.budget_ms
        if not self.in_play:
            return
        luck = 1 if budget_ms is None else room.random.uniform(*VIGOUR)
        self.state = Fight(act=room.act_index, strength=round(luck * (1 - room.boon / 100), 3))
        if budget_ms is not None:
            self.state.fight_ms = max(SHORTEST_FIGHT_MS, min(LONGEST_FIGHT_MS, round(budget_ms * FIGHT_SHARE)))

    def settle(self) -> None:
        fight, room = self.state, self.room
        if not fight.fight_ms or room.is_finished:
            return
        if fight.woke_at_ms is None and (self.is_awake or room.played_ms >= (room.budget_ms or 0) * SLEEP_SHARE):
            fight.woke_at_ms = room.played_ms
            self.tick()
        if fight.woke_at_ms is not None and self._left_ms() <= 0:
            self.finish_act("lost")

    def tick(self) -> None:
        """A pause and the dazzling move the deadline, which is told again only when it has moved noticeably."""
        fight = self.state
        if fight.woke_at_ms is not None and not self.room.is_finished:
            ends_at = self.room.now + self._left_ms()
            if fight.ends_at is None or abs(ends_at - fight.ends_at) > 400:
                fight.ends_at = ends_at

    def targets(self, scale: Scale) -> Mapping[str, int]:
        """Against a deadline `k` has no say, or pacing would hand every room the win."""
        fight, settings = self.state, self.settings
        strength = fight.strength if self.in_play else 1
        if not (self.in_play and fight.fight_ms):
            return {"boss": scale.of(settings.boss_hp_base * strength, settings.boss_hp_per_player * strength)}
        each = STRIKES_PER_S * fight.fight_ms / 1000
        return {"boss": Scale(scale.players, strength).of(each, each)}

    def goal(self, scale: Scale) -> Goal | None:
        if not self.is_awake:
            return None
        return Goal("Strike FrankenPHP", self.done("strikes"), self.room.target("boss", scale), "boss")

    def is_done(self, scale: Scale) -> bool:
        """Only a strike or the deadline ends the fight."""
        return False

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        return WAIT if self.state.fight_ms else None

    def view(self) -> BossChanged:
        if not self.is_awake:
            return BossChanged(None)
        weaker = round(100 - (100 - self.room.boon) * self.state.mercy)
        return BossChanged(Boss(self._health(), self.room.target("boss"), self.state.ends_at, weaker))

    def _left_ms(self) -> int:
        fight, heads = self.state, max(1, self.room.scale.players)
        delay_ms = MOST_DELAY_MS * min(1, self.done("dazzles") / (heads * DAZZLES_PER_HEAD))
        return round((fight.woke_at_ms or 0) + fight.fight_ms + delay_ms - self.room.played_ms)

    def _health(self) -> int:
        """A lowered limit leaves one point, so that a strike always ends the fight."""
        beaten = self.room.is_finished and self.room.ending != "lost"
        return 0 if beaten else max(1, self.room.target("boss") - self.done("strikes"))
