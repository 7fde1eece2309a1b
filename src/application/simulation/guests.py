"""The simulated crowd: who plays, who only watches, and who goes home early."""

from collections import deque
from random import Random

from ...domain.mechanics import presence
from ...domain.room import Room
from ...domain.wire import commands
from ...domain.wire.base import Command
from ..bots.brain import Brain
from ..bots.costumes import costume_name
from ..bots.troupe import Actor, Call, play
from .plan import Plan

EXODUS_MS = 15_000
_SLIPS: tuple[Command, ...] = (
    commands.Click("moon"),
    commands.Click("bonfire"),
    commands.Click("circle"),
    commands.Register(" "),
    commands.TakeBeer("bonfire"),
    commands.Clink("nobody"),
    commands.Drink(),
    commands.Roll(0),
    commands.Strike(),
)


class Guests:
    def __init__(self, plan: Plan, random: Random) -> None:
        self._random = random
        self._everyone = [f"guest-{number}" for number in range(plan.players)]
        self._lively = self._everyone[round(plan.players * plan.idle) :]
        self._leavers = deque(random.sample(self._everyone, int(plan.players * plan.leaving)))
        self._leave_every_ms = EXODUS_MS / max(1, len(self._leavers))
        self._next_leaves_at: float | None = None
        self._actors: dict[str, Actor] = {}

    def arrive(self, room: Room, call: Call) -> None:
        for number, player in enumerate(self._everyone):
            presence.arrive(room, player)
            call(player, commands.Register(costume_name(number)))
        for player in self._lively:
            self._actors[player] = Actor(Brain(self._random, words=room.tuning.magic_word))

    def act(self, room: Room, call: Call) -> None:
        if room.part.scene >= room.tuning.final_scene // 2:
            self._leave(room)
        if self._actors:
            play(self._actors, room, call)

    def slip(self) -> tuple[str, Command] | None:
        """A call that is likely to be refused, since a brain seldom makes one."""
        player = self._random.choice(self._lively) if self._lively else None
        return (player, self._random.choice(_SLIPS)) if player and player in self._actors else None

    def _leave(self, room: Room) -> None:
        self._next_leaves_at = self._next_leaves_at or room.now
        while self._leavers and self._next_leaves_at <= room.now:
            player = self._leavers.popleft()
            self._actors.pop(player, None)
            presence.depart(room, player)
            self._next_leaves_at += self._leave_every_ms
