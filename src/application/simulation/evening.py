"""One evening, led by the autopilot on a fake clock."""

from collections import Counter
from random import Random

from ...domain import engine
from ...domain.bulletin import take_news
from ...domain.mechanics import story
from ...domain.phase import Phase, setting_of
from ...domain.policy.interface import RitualPolicy
from ...domain.tuning import Tuning
from ...domain.wire.base import Command, Refused
from ...domain.wire.commands import Click, SetAutopilot, SetBots, SetPace
from ...domain.wire.events import OwlSpoke
from ..bots.brain import Outcome
from ..bots.rehearsal import Rehearsal
from .guests import Guests
from .plan import PartReport, Plan, Report, require
from .referee import Referee
from .shadow_store import ShadowStore, fingerprint

DUSK = 1_793_469_600_000  # any fixed moment will do, so it is a Halloween evening
SLIP_EVERY_MS = 1000
LONGEST_PART_MS = 20 * 60_000


class Evening:
    """The same plan, tuning and policy give the same report. `play` raises `BrokenRule` if a check fails."""

    def __init__(self, plan: Plan, tuning: Tuning, policy: RitualPolicy) -> None:
        # Apart, so that a change to the bots leaves the room's dice as they were.
        room_random, crowd_random = Random(f"room {plan.seed}"), Random(f"crowd {plan.seed}")
        self.room = engine.open_room(tuning, policy, room_random, DUSK)
        self._plan = plan
        self._guests, self._rehearsal = Guests(plan, crowd_random), Rehearsal(crowd_random)
        self._referee, self._store = Referee(self.room), ShadowStore()
        self._commands = self._eased = 0
        self._refusals: Counter[str] = Counter()

    def play(self) -> Report:
        room = self.room
        self._gather()
        parts: list[PartReport] = []
        while room.phase is not Phase.DAWN:
            part = room.part
            parts.append(self._play_part())
            self._store.check_reload(room)
            if room.part is part:
                break
        dawn, forced = room.phase is Phase.DAWN, [part.name for part in parts if part.forced]
        return Report(
            plan=self._plan,
            dawn=dawn,
            stuck=forced[0] if forced else None if dawn else parts[-1].name,
            forces=len(forced),
            seconds=round(sum(part.seconds for part in parts), 1),
            parts=parts,
            commands=self._commands,
            refusals=dict(sorted(self._refusals.items())),
            reveal=story.figures(room),
            faults=[fault.message for fault in room.core.host.faults],
        )

    def _gather(self) -> None:
        """The host starts the evening once everyone is in and has been counted."""
        room = self.room
        self._guests.arrive(room, self._call)
        while room.core.head_count != len(room.present):
            self._tick()
            self._commit()
        for command in (SetBots(self._plan.bots), SetPace(self._plan.pace), SetAutopilot(on=True)):
            engine.apply(room, None, command)

    def _play_part(self) -> PartReport:
        room = self.room
        part, phase, began_at, self._eased = room.part, room.phase, room.now, 0
        k, goal = room.core.host.k, room.goal
        while room.part is part and room.now - began_at < LONGEST_PART_MS:
            self._guests.act(room, self._call)
            self._rehearsal.act(room, self._call)
            if room.now % SLIP_EVERY_MS == 0:
                self._check_refusal()
            self._tick()
            k, goal = room.core.host.k, room.goal
            self._commit()
        return PartReport(
            name=setting_of(room.tuning, part.scene, None) if part.step is None else phase.value,
            scene=part.scene,
            step=part.step,
            seconds=(room.now - began_at) / 1000,
            k=k,
            goal=goal,
            eased=self._eased,
            owl_rolls=room.round.owl_rolls if phase is Phase.DICE else 0,
            forced=part.leaving and not (part.ready or part.boss_beaten),
        )

    def _tick(self) -> None:
        self.room.now += engine.TICK_MS
        engine.tick(self.room)

    def _commit(self) -> None:
        room = self.room
        for transition in room.due:
            engine.apply(room, None, transition)
        news = take_news(room)
        self._referee.check_news(news)
        self._store.commit(room.core, news)
        self._eased += sum(type(event) is OwlSpoke and event.line == "eased" for event in news.events)

    def _call(self, player: str, command: Command) -> Outcome:
        self._commands += 1
        try:
            reply = engine.apply(self.room, player, command)
        except Refused as refusal:
            self._refusals[refusal.error] += 1
            return refusal
        if type(command) is Click:
            self._referee.check_click(player, command.element)
        else:
            self._referee.check_reply(player, command, reply)
        return reply

    def _check_refusal(self) -> None:
        if slip := self._guests.slip():
            player, command = slip
            before = fingerprint(self.room, player)
            if isinstance(self._call(player, command), Refused):
                require(fingerprint(self.room, player) == before, f"a refusal changes nothing, but {command} did")
