"""A bot writes a stock line, and then judges at random."""

from hellowin.mechanic import Acted, ActInChallenge, ChallengeView, Command, Contestant, Outcome, Snapshot, Turn, Walker

OPENINGS = ("Gone too soon", "Loved by few", "Never on time", "Still under warranty", "Last seen on a Friday")
ENDINGS = ("Missed by none.", "Back in five minutes.", "No flowers, please.", "We kept the receipt.", "Do not dig.")
READING_MS = 3000


class Writer(Contestant):
    _wrote_in = 0
    _pair: tuple[int, ...] = ()

    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        if challenge.live["stage"] == "judging":
            choice = self.random.choice(self._pair) if self._pair else None
            return ActInChallenge(challenge.id, choice), self.brain.after(now, READING_MS)
        if self._wrote_in == challenge.id or challenge.live["stage"] != "writing" or self.random.random() < 0.85:
            return None, self.brain.after(now)
        self._wrote_in, self._pair = challenge.id, ()
        line = f"{self.random.choice(OPENINGS)}. {self.random.choice(ENDINGS)}"
        return ActInChallenge(challenge.id, text=line), self.brain.after(now)

    def learn(self, command: Command, outcome: Outcome) -> None:
        if isinstance(outcome, Acted) and "pair" in outcome.own:
            self._pair = tuple(line["number"] for line in outcome.own["pair"])
