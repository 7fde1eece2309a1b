"""A bot thinks for a moment, and then guesses."""

from hellowin.mechanic import ActInChallenge, ChallengeView, Contestant, Snapshot, Turn, Walker

STILL_THINKING = 0.8  # at each glance
GUESSES = ("pumpkin", "bat", "ghost", "broom", "spider", "moon")


class Pupil(Contestant):
    _answered = 0

    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        if self._answered == challenge.id or self.random.random() < STILL_THINKING:
            return None, self.brain.after(now)
        self._answered = challenge.id
        answer, options = ActInChallenge(challenge.id), range(1, len(challenge.options or ()) + 1)
        match challenge.live["kind"]:
            case "number":
                answer.number = round(self.random.lognormvariate(4, 1))
            case "order":
                answer.order = self.random.sample(options, len(options))
            case "text":
                answer.text = self.random.choice(GUESSES)
            case _:
                answer.choice = self.random.choice(options)
        return answer, self.brain.after(now)
