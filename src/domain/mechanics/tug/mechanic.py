"""Team against team, or half the room against half. The side with the most taps for each head wins."""

import heapq
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ...challenge import Challenge, Contestant
from ...engine.bots import Turn
from ...engine.mechanic import Fields
from ...engine.records import Score
from ...wire.challenges import Acted, ActInChallenge, ChallengeView, StartChallenge
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

WINNER_POINTS, OTHER_POINTS = 10, 3
OWL_TAPS_PER_S = 3.5  # it pulls for a half that has nobody
SIDE, TAPS = range(2)


class Rope(Struct):
    """For each side: its taps, those who have tapped, and those whom its team had here at the start."""

    by_team: bool = False
    taps: list[int] = []
    pullers: list[int] = []
    members: list[int] = []
    winner: int | None = None
    prize: int = 0  # what each winner got


class Puller(Contestant):
    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> Turn:
        return ActInChallenge(challenge.id), self.brain.after(now, self.brain.tap_ms)


class Tug(Challenge):
    name = "tug"
    play_ms = 15_000
    blank_notes = (-1, 0)
    awards = ("pulls",)
    behaviour = Puller
    state: Rope

    def begin(self, command: StartChallenge) -> None:
        teams = [player.team for player in self.players.values() if player.team is not None]
        by_team = len(set(teams)) > 1
        sides = self.room.record.host.teams if by_team else 2
        members = [teams.count(side) if by_team else 0 for side in range(sides)]
        self.state = Rope(by_team, [0] * sides, [0] * sides, members)

    def act(self, player: str, score: Score, command: ActInChallenge) -> Acted:
        rope, notes = self.state, self.notes_of(score)
        if joins := notes[SIDE] < 0:
            team = self.players[player].team
            in_team = rope.by_team and team is not None and team < len(rope.taps)
            notes[SIDE] = team if in_team and team is not None else rope.pullers.index(min(rope.pullers))
            rope.pullers[notes[SIDE]] += 1
        if counted := self.is_human_pace(score, command):
            notes[TAPS] += 1
            rope.taps[notes[SIDE]] += 1
        return Acted(counted, dict(self.own(notes))) if joins else _COUNTED if counted else _TOO_FAST

    def finish(self) -> None:
        pulls = self._pulls()
        winner = self.state.winner = pulls.index(max(pulls)) if pulls.count(max(pulls)) == 1 else None
        for player, (side, taps) in self.notes.items():
            given = self.award(player, WINNER_POINTS if side == winner else OTHER_POINTS)
            self.state.prize = max(self.state.prize, given)
            self.count(player, "pulls", taps)
        winners = ((player, taps) for player, (side, taps) in self.notes.items() if winner in (side, None))
        self.run.named = heapq.nlargest(3, winners, key=lambda it: it[1])

    def live(self) -> dict[str, Any]:
        rope = self.state
        owl = [side for side, heads in enumerate(rope.pullers) if not (heads or rope.by_team)]
        pulls = self._pulls()
        return {"byTeam": rope.by_team, "pulls": pulls, "owl": owl, "winner": rope.winner, "prize": rope.prize}

    def own(self, notes: list[int]) -> Fields:
        return {"side": notes[SIDE], "taps": notes[TAPS]}

    def _pulls(self) -> list[float]:
        """Taps for each head. A team's idle members count too, so it pays to wake them."""
        rope, run = self.state, self.run
        owl = 0 if rope.by_team else max(0, min(self.room.now, run.ends_at) - run.starts_at) / 1000 * OWL_TAPS_PER_S
        heads = map(max, rope.pullers, rope.members)
        return [round(taps / count if count else owl, 2) for taps, count in zip(rope.taps, heads, strict=True)]


_COUNTED, _TOO_FAST = Acted(), Acted(counted=False)
