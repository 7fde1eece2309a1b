"""What a lively guest would do next, judged from what a phone can see."""

import math
from collections.abc import Sequence
from random import Random
from typing import get_args

from ...domain.phase import STEPS, Phase
from ...domain.wire import commands
from ...domain.wire.base import Command, Message, Refused
from ...domain.wire.replies import Me
from ...domain.wire.snapshot import Snapshot
from ...domain.wire.views import Walker
from .costumes import NAMES, costume_name

TAPS_PER_S = 4.0
GLANCE_MS = 700  # between actions that take some thought
RETURN_MS = 8000  # before knocking again, after being turned away or taken out
LISTEN_MS = 4000  # to the owl's word on the dice
PONDER_MS = 9000
DISTRACTED = 0.05  # the share of taps given up for something else
AIM = 0.7
HEAD_START = 0.35  # of a flight, so that people get the first shot
SOLVES_BY_HINT = (0.1, 0.4, 0.8, 1.0)
_EMOJI = get_args(commands.Emoji)
_WRONG_WORDS = ("needle", "icicle", "moustache", "feather", "baguette", "abracadabra")

Outcome = Message | Refused | None
Turn = tuple[Command | None, int]


class Brain:
    """One player's mind. Call `decide`, send the command if there is one, and pass its outcome to `learn`.

    `rate` is taps a second. Without `words` it never solves the riddle. Outcomes may come late, or never.
    """

    def __init__(
        self, random: Random, *, rate: float = TAPS_PER_S, words: Sequence[str] = (), name: str | None = None
    ) -> None:
        self.name = name or costume_name(random.randrange(NAMES))
        self._random = random
        self._tap_ms = 1000 / rate
        self._words = words
        self._was_in, self._knock_at = False, 0
        self._element, self._click, self._taps_left = 0, commands.Click(""), 0
        self._dice_round, self._attempt, self._roll_at = 0, 0, 0
        self._riddle_round, self._guess_at = 0, 0

    def decide(self, state: Snapshot, me: Walker | None, now: int) -> Turn:
        """What to send now, if anything, and the server time at which to ask again."""
        if me is None:
            return self._knock(now)
        self._was_in = True
        if state.finale is None:
            return self._drink(state, me, now) if state.setting == "bar" else self._tap(state, me, now)
        match STEPS[state.finale.step]:
            case Phase.DICE if not state.dice.won:
                return self._roll(state, now)
            case Phase.CURSED:
                return self._drink(state, me, now)
            case Phase.BOSS:
                return self._fight(state, me, now)
        return self._tap(state, me, now)

    def learn(self, command: Command, outcome: Outcome) -> None:
        """Take in the reply to a command, or its refusal. Only `me` and refused rolls teach anything."""
        if type(outcome) is Me and outcome.player:
            self._attempt = outcome.player.attempt
        elif type(outcome) is Refused and type(command) is commands.Roll:
            self._attempt = int(outcome.details.get("last", command.attempt - 1))
            self._roll_at = int(outcome.details.get("openAt", self._roll_at))

    def _knock(self, now: int) -> Turn:
        if self._was_in:
            self._was_in, self._knock_at = False, self._after(now, RETURN_MS)
        if now < self._knock_at:
            return None, self._after(now, GLANCE_MS)
        self._knock_at = self._after(now, RETURN_MS)
        return commands.Register(self.name), self._after(now, GLANCE_MS)

    def _tap(self, state: Snapshot, me: Walker, now: int) -> Turn:
        """A few taps on one element, then on another."""
        if self._random.random() < DISTRACTED:
            return self._amuse(state, me, now), self._after(now, self._tap_ms)
        element = state.elements[self._element]
        if not (self._taps_left and element.open and element.stage < element.stage_max):
            waiting = [n for n, it in enumerate(state.elements) if it.open and it.stage < it.stage_max]
            if not waiting:
                return self._linger(state, me, now)
            # A policy may leave pumpkins unfinished, but an open circle is what every screen asks for.
            circle = [n for n in waiting if state.elements[n].type == "circle"]
            self._element, self._taps_left = self._random.choice(circle or waiting), self._random.randint(5, 15)
            self._click = commands.Click(state.elements[self._element].id)
        self._taps_left -= 1
        return self._click, self._after(now, self._tap_ms)

    def _drink(self, state: Snapshot, me: Walker, now: int) -> Turn:
        """Fetch, clink and drink, shooting on the way."""
        random, in_bar, again_at = self._random, state.finale is None, self._after(now, GLANCE_MS)
        zombies_first = state.goal.also and state.goal.done >= state.goal.need
        if now < me.walk.arrives_at or random.random() < (0.6 if zombies_first else 0.25):
            return (self._shoot(state, now) if random.random() < 0.3 or not in_bar else None), again_at
        if me.mug == "clinked":
            return commands.Drink(), again_at
        if me.mug:
            other = random.choice(state.walkers) if state.walkers else me
            return commands.Clink(other.id if other.mug and other.id != me.id else None), again_at
        if in_bar:
            return (commands.TakeMug() if state.bar.mugs or random.random() < 0.2 else None), again_at
        pumpkins = random.sample([it for it in state.elements if it.type == "pumpkin"], 4)
        nearest = min(pumpkins, key=lambda it: math.dist((it.x, it.y), me.walk.path[-1]))
        return commands.TakeBeer(nearest.id), again_at

    def _roll(self, state: Snapshot, now: int) -> Turn:
        if self._dice_round != state.round:
            # This player may have rolled before this brain took over.
            self._dice_round, self._attempt = state.round, 0
            return commands.GetMe(), self._after(now, LISTEN_MS)
        if now < self._roll_at:
            return None, self._roll_at
        self._attempt += 1
        return commands.Roll(self._attempt), self._after(now + state.dice.cooldown_ms, GLANCE_MS / 2)

    def _fight(self, state: Snapshot, me: Walker, now: int) -> Turn:
        random = self._random
        if self._riddle_round != state.round:
            self._riddle_round, self._guess_at = state.round, self._after(now, PONDER_MS)
        if me.zombie:
            return None, self._after(now, GLANCE_MS)
        if random.random() < 2 * DISTRACTED:
            zombies = [walker.id for walker in state.walkers if walker.zombie and walker.id != me.id]
            if zombies:
                return commands.Cure(random.choice(zombies)), self._after(now, GLANCE_MS)
        if me.armed:
            return commands.Strike(), self._after(now, self._tap_ms)
        if now < self._guess_at:
            return self._linger(state, me, now)

        self._guess_at = self._after(now, PONDER_MS / 2)
        solves = SOLVES_BY_HINT[state.riddle.hint if state.riddle else 0]
        # Once someone has a rapier, the word goes round the room.
        if self._words and random.random() < (max(solves, 0.7) if state.boss else solves):
            return commands.SayWord(random.choice(self._words)), self._after(now, GLANCE_MS)
        wrong = commands.SayWord(random.choice(_WRONG_WORDS)) if random.random() < 0.3 else None
        return wrong, self._after(now, GLANCE_MS)

    def _linger(self, state: Snapshot, me: Walker, now: int) -> Turn:
        return (self._amuse(state, me, now) if self._random.random() < 0.3 else None), self._after(now, GLANCE_MS)

    def _amuse(self, state: Snapshot, me: Walker, now: int) -> Command | None:
        random = self._random
        whim = random.random()
        if whim < 0.15:
            return commands.Emote(random.choice(_EMOJI))
        if whim < 0.4 and now >= me.walk.arrives_at:
            x, y = me.home
            return commands.Move(round(x + random.uniform(-12, 12), 1), round(y + random.uniform(-8, 8), 1))
        return self._shoot(state, now)

    def _shoot(self, state: Snapshot, now: int) -> Command | None:
        """A shot that goes wide sends nothing, and one that comes second is answered `hit: false`."""
        if not state.flyers or self._random.random() > AIM:
            return None
        flyer = self._random.choice(state.flyers)
        noticed_at = flyer.launched_at + (flyer.expires_at - flyer.launched_at) * HEAD_START
        return commands.Shoot(flyer.flyer) if now >= noticed_at else None

    def _after(self, now: int, about_ms: float) -> int:
        return now + 1 + int(about_ms * (0.6 + 0.8 * self._random.random()))
