"""The room chooses: which challenge comes next, or whether to take the owl's bargain. A first vote stands."""

from msgspec import Struct

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    ChallengeView,
    Contestant,
    Fields,
    Player,
    Refused,
    Snapshot,
    StartChallenge,
    Turn,
    Walker,
)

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


class Cast(Struct, array_like=True):
    choice: int = 0


class Voter(Contestant):
    def play(self, state: Snapshot, challenge: ChallengeView, me: Walker, now: int) -> Turn:
        if self.random.random() < 0.7:
            return None, self.brain.after(now)
        return ActInChallenge(challenge.id, self.random.randint(1, len(challenge.options or "1"))), challenge.ends_at


class Vote(Challenge[Cast]):
    name = "vote"
    play_ms = 10_000
    open_early = True
    behaviour = Voter
    state: Ballot

    def begin(self, command: StartChallenge) -> None:
        """The two topics take turns, but the bargain is about the fight, so it gives way once that has begun."""
        games: list[str] = [game for game in ("tug", "freeze", "beat") if game in self.room.fresh_challenges]
        bargain_is_due = self.state.topic != "bargain" and self.room.ending_is_ahead
        topic = "bargain" if bargain_is_due or len(games) < 2 else "next"
        options = games if topic == "next" else ["charm", "greed"]
        self.state = Ballot(topic, options, [0] * len(options))

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        ballot = self.state
        if not command.choice or command.choice > len(ballot.options):
            raise Refused("bad request", detail=f"`choice` runs from 1 to {len(ballot.options)}")
        notes = self.notes_of(player)
        if counted := not notes.choice:
            notes.choice = command.choice
            ballot.votes[command.choice - 1] += 1
            self.award(player.id, VOTE_POINTS)
        return self.acted(player, counted=counted)

    def finish(self) -> None:
        """The owl breaks a tie. The result names the first who voted for the winner."""
        ballot, room = self.state, self.room
        chosen = ballot.chosen = room.random.choice(
            [n for n, it in enumerate(ballot.votes, 1) if it == max(ballot.votes)]
        )
        self.run.named = [(player, chosen) for player, notes in self.notes.items() if notes.choice == chosen][:3]
        match ballot.options[chosen - 1]:
            case "charm":
                self.sway(CHARM)
            case "greed":
                self.sway(GREED)
                room.double_points((self.run.until or room.now) + DOUBLED_MS)
            case game:
                self.run.follows = game

    def view(self) -> object:
        ballot = self.state
        return {
            "text": QUESTIONS[ballot.topic],
            "options": [OPTIONS[option] for option in ballot.options],
            "topic": ballot.topic,
            "keys": ballot.options,
            "votes": ballot.votes,
            "chosen": ballot.chosen,
        }

    def profile(self, player: Player) -> Fields:
        return {"choice": self.notes[player.id].choice} if player.id in self.notes else {}
