"""The simulated crowd: who plays, who only watches, and who goes home early."""

from collections import deque
from collections.abc import Sequence
from random import Random

from ...domain.engine.players import presence
from ...domain.engine.room import Room
from ...domain.wire import commands
from ...domain.wire.base import Command
from ..bots.local import LocalBot, MakeCall, new_bot, play
from ..bots.names import costume_name
from .plan import Plan

EXODUS_MS = 15_000


class Guests:
    def __init__(self, plan: Plan, random: Random) -> None:
        self._random = random
        self._everyone = [f"guest-{number}" for number in range(plan.players)]
        self._lively = self._everyone[round(plan.players * plan.idle) :]
        self._leavers = deque(random.sample(self._everyone, int(plan.players * plan.leaving)))
        self._leave_every_ms = EXODUS_MS / max(1, len(self._leavers))
        self._next_leaves_at: float | None = None
        self._bots: dict[str, LocalBot] = {}

    def arrive(self, room: Room, call: MakeCall) -> None:
        for number, player in enumerate(self._everyone):
            presence.arrive(room, player)
            call(player, commands.Register(costume_name(number)))
        for player in self._lively:
            self._bots[player] = new_bot(room, self._random, player)

    def act(self, room: Room, call: MakeCall) -> None:
        if room.progress.scene >= room.show.final_scene // 2:
            self._leave(room)
        if self._bots:
            play(self._bots, room, call)

    def slip(self, slips: Sequence[Command]) -> tuple[str, Command] | None:
        """A call that is likely to be refused, since a brain seldom makes one."""
        player = self._random.choice(self._lively) if self._lively else None
        return (
            (player, self._random.choice([*slips, commands.Register(" ")])) if player and player in self._bots else None
        )

    def _leave(self, room: Room) -> None:
        self._next_leaves_at = self._next_leaves_at or room.now
        while self._leavers and self._next_leaves_at <= room.now:
            player = self._leavers.popleft()
            self._bots.pop(player, None)
            presence.depart(room, player)
            self._next_leaves_at += self._leave_every_ms
