"""A bot ponders, guesses better with each hint, and cures others. Without the words it never solves the riddle."""

from hellowin.mechanic import Behaviour, Snapshot, Turn, Walker

from .wire import Cure, RiddleChanged, SayWord

PONDER_MS = 9000
HELPFUL = 0.1  # the share of turns spent looking for someone to cure
SOLVES_BY_HINT = (0.1, 0.4, 0.8, 1.0)

_WRONG_WORDS = ("needle", "icicle", "moustache", "spoon", "baguette", "abracadabra")


class Guesser(Behaviour):
    _act, _guess_at = (0, 0), 0

    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        brain, random = self.brain, self.random
        if self._act != (state.round, state.playing.index):
            self._act, self._guess_at = (state.round, state.playing.index), brain.after(now, PONDER_MS)
        if me.trait("zombie"):
            return None, brain.after(now)
        others = (it for it in state.walkers if it.id != me.id)
        if random.random() < HELPFUL and (zombies := [it.id for it in others if it.trait("zombie")]):
            return Cure(random.choice(zombies)), brain.after(now)
        if me.trait("armed") or now < self._guess_at:
            return None
        self._guess_at = brain.after(now, PONDER_MS / 2)
        riddle = RiddleChanged.of(state).riddle
        solves = SOLVES_BY_HINT[riddle.hint if riddle else 0]
        # Once someone has solved it, the word goes round the room.
        if brain.words and random.random() < (solves if state.goal.key == "word" else max(solves, 0.7)):
            return SayWord(random.choice(brain.words)), brain.after(now)
        return (SayWord(random.choice(_WRONG_WORDS)) if random.random() < 0.3 else None), brain.after(now)
