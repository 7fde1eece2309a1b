"""The room chooses: which challenge comes next, or whether to take the owl's bargain. A first vote stands."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...challenge import Challenge, Contestant
from ...engine.bots import Turn
from ...engine.mechanic import Fields
from ...engine.records import Score
from ...wire.base import Refused
from ...wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

CHARM, GREED = 6, -6
DOUBLED_MS = 90_000
VOTE_POINTS = 1

QUESTIONS = {"bargain": "The owl offers a bargain. Which do you take?", "next": "What shall we play next?"}
OPTIONS = {
    "charm": "A charm: the final fight gets easier",
    "greed": "Greed: double points for 90 seconds, but the final fight gets harder",
    "tug": "A tug of war",
    "freeze": "Freeze",
    "beat": "The beat",
}


class Ballot(Struct):
    topic: str = "next"
    options: list[str] = []
    votes: list[int] = []
    chosen: int | None = None


class Voter(Contestant):
    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> Turn:
        if self.random.random() < 0.7:
            return None, self.brain.after(now)
        return ActInChallenge(challenge.id, self.random.randint(1, len(challenge.options or "1"))), challenge.ends_at


class Vote(Challenge):
    name = "vote"
    play_ms = 10_000
    open_early = True
    behaviour = Voter
    state: Ballot

    def begin(self, command: StartChallenge) -> None:
        """The two topics take turns, but the bargain is about the fight, so it gives way once that has begun."""
        woven = self.room.show.challenges
        games = [game for game in ("tug", "freeze", "beat") if woven is None or game in woven]
        topic = "next" if (self.state.topic == "bargain" or not self.fight_is_ahead) and len(games) > 1 else "bargain"
        options = games if topic == "next" else ["charm", "greed"]
        self.state = Ballot(topic, options, [0] * len(options))

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        ballot = self.state
        if not command.choice or command.choice > len(ballot.options):
            raise Refused("bad request", detail=f"`choice` runs from 1 to {len(ballot.options)}")
        notes = self.notes_of(score)
        if counted := not notes[0]:
            notes[0] = command.choice
            ballot.votes[command.choice - 1] += 1
            self.award(player, VOTE_POINTS)
        return Acted(counted, dict(self.own(notes)))

    def finish(self) -> None:
        """The owl breaks a tie. The result names the first who voted for the winner."""
        ballot, room = self.state, self.room
        chosen = ballot.chosen = room.random.choice(
            [n for n, it in enumerate(ballot.votes, 1) if it == max(ballot.votes)]
        )
        self.run.named = [(player, chosen) for player, notes in self.notes.items() if notes[0] == chosen][:3]
        match ballot.options[chosen - 1]:
            case "charm":
                self.sway(CHARM)
            case "greed":
                self.sway(GREED)
                room.round.doubled_until = (self.run.until or room.now) + DOUBLED_MS
            case game:
                self.run.follows = game

    def wording(self) -> tuple[str, list[str]]:
        return QUESTIONS[self.state.topic], [OPTIONS[option] for option in self.state.options]

    def live(self) -> dict[str, Any]:
        ballot = self.state
        return {"topic": ballot.topic, "keys": ballot.options, "votes": list(ballot.votes), "chosen": ballot.chosen}

    def own(self, notes: list[int]) -> Fields:
        return {"choice": notes[0]}
