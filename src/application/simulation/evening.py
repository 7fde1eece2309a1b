"""One evening, led by the autopilot on a fake clock."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import cast

from ...domain.engine import loop
from ...domain.engine.hooks.bots import Outcome
from ...domain.engine.hooks.invariants import require
from ...domain.engine.screens.counters import take_delta
from ...domain.engine.screens.snapshots import snapshot_of
from ...domain.engine.screens.story import figures
from ...domain.game import Game
from ...domain.protocol import Reveal
from ...domain.wire.base import Command, Refused
from ...domain.wire.commands import Begin, SetAutopilot, SetBots, SetPace
from ..bots.rehearsal import Rehearsal
from ..traffic import ByteRations
from .guests import Guests
from .plan import ActReport, Plan, Report
from .referee import Referee
from .shadow_store import ShadowStore, fingerprint
from .timeline import Timeline

DUSK = 1_793_469_600_000  # any fixed moment will do, so it is a Halloween evening
SLIP_EVERY_MS = 1000
LONGEST_ACT_MS = 20 * 60_000


class Evening:
    """The same plan and game give the same report. It stops with `BrokenRule` or `MechanicFailed` at a fault."""

    def __init__(self, plan: Plan, game: Game) -> None:
        # Apart, so that a change to the bots leaves the room's own luck as it was.
        self._game, crowd_random = replace(game, random=Random(f"room {plan.seed}")), Random(f"crowd {plan.seed}")
        self.room = self._game.open_room(DUSK, ByteRations())
        self._plan = plan
        self._guests, self._rehearsal = Guests(plan, crowd_random), Rehearsal(crowd_random)
        self._referee, self._store = Referee(self.room), ShadowStore()
        self._timeline = Timeline(self.room)
        self._commands = 0
        self._refusals: Counter[str] = Counter()

    def play(self) -> Report:
        room = self.room
        self._gather()
        self._timeline = Timeline(room)
        acts: list[ActReport] = []
        while not room.is_over:
            progress = room.progress
            acts.append(self._play_act())
            self._store.check_reload(self._game, room)
            if room.progress is progress:
                break
        forced = [act.name for act in acts if act.forced]
        return Report(
            plan=self._plan,
            dawn=room.is_over,
            stuck=forced[0] if forced else None if room.is_over else acts[-1].name,
            forces=len(forced),
            seconds=round(sum(act.seconds for act in acts), 1),
            parts=acts,
            commands=self._commands,
            refusals=dict(sorted(self._refusals.items())),
            reveal=cast(Reveal, figures(room)),
            faults=[fault.message for fault in room.record.host.faults],
            ending=snapshot_of(room).ending,
            timeline=self._timeline.stretches,
        )

    def _gather(self) -> None:
        """The host starts the evening once everyone is in and has been counted."""
        room = self.room
        self._guests.arrive(room, self._call)
        while room.record.head_count != len(room.present):
            self._tick()
            self._commit()
        for command in (SetBots(self._plan.bots), SetPace(self._plan.pace), SetAutopilot(on=True)):
            loop.apply(room, None, command)
        loop.apply(room, None, Begin(room.round.number))

    def _play_act(self) -> ActReport:
        room = self.room
        progress, began_at = room.progress, room.now
        k, goal = room.record.host.k, room.goal
        while room.progress is progress and room.now - began_at < LONGEST_ACT_MS:
            self._guests.act(room, self._call)
            self._rehearsal.act(room, self._call)
            if room.now % SLIP_EVERY_MS == 0:
                self._check_refusal()
            self._tick()
            k, goal = room.record.host.k, room.goal
            self._commit()
        return ActReport(
            name=progress.name,
            scene=progress.scene,
            step=progress.step,
            seconds=(room.now - began_at) / 1000,
            k=k,
            goal=goal,
            eased=progress.helps.get("ease", 0),
            owl_rolls=progress.helps.get("owl-roll", 0),
            forced=progress.leaving and not (progress.ready or progress.finished),
        )

    def _tick(self) -> None:
        loop.pass_time(self.room, self.room.now + loop.TICK_MS)
        loop.tick(self.room)

    def _commit(self) -> None:
        room = self.room
        for transition in room.due:
            loop.apply(room, None, transition)
        delta = take_delta(room)
        self._referee.check_commit(delta)
        self._store.commit(room, delta)
        self._timeline.follow(delta.events)

    def _call(self, player: str, command: Command) -> Outcome:
        self._commands += 1
        try:
            reply = loop.apply(self.room, player, command)
        except Refused as refusal:
            self._refusals[refusal.error] += 1
            return refusal
        self._timeline.calls[type(command)] += 1
        self._referee.check_reply(player, command, reply)
        return reply

    def _check_refusal(self) -> None:
        if slip := self._guests.slip(self._referee.slips):
            player, command = slip
            before = fingerprint(self.room, player)
            if isinstance(self._call(player, command), Refused):
                require(fingerprint(self.room, player) == before, f"a refusal changes nothing, but {command} did")
