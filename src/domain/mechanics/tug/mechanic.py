"""Team against team, or half the room against half. The side with the most taps for each head wins."""

import heapq

from msgspec import Struct

from hellowin.mechanic import Acted, ActInChallenge, Challenge, Fields, Player, StartChallenge

from ..teams.mechanic import TeamsMechanic

WINNER_POINTS, OTHER_POINTS = 10, 3
OWL_TAPS_PER_S = 3.5

_TOO_FAST = Acted(counted=False)


class Rope(Struct):
    """For each side: its taps, those who have tapped, and those whom its team had here at the start."""

    by_team: bool = False
    taps: list[int] = []
    pullers: list[int] = []
    members: list[int] = []
    winner: int | None = None
    prize: int = 0  # what each winner got


class Pull(Struct, array_like=True):
    side: int = -1
    taps: int = 0


class Tug(Challenge[Pull]):
    name = "tug"
    uses = (TeamsMechanic,)
    play_ms = 15_000
    reserves = awards = ("pulls",)
    state: Rope

    def begin(self, command: StartChallenge) -> None:
        teams = self.use(TeamsMechanic)
        here = [team for team in map(teams.team_of, self.players.values()) if team is not None]
        by_team = len(set(here)) > 1
        sides = teams.state.count if by_team else 2
        members = [here.count(side) if by_team else 0 for side in range(sides)]
        self.state = Rope(by_team, [0] * sides, [0] * sides, members)

    def act(self, player: Player, command: ActInChallenge) -> Acted | None:
        rope, pull = self.state, self.notes_of(player)
        if joins := pull.side < 0:
            team = self.use(TeamsMechanic).team_of(player) if rope.by_team else None
            pull.side = team if team is not None and team < len(rope.taps) else rope.pullers.index(min(rope.pullers))
            rope.pullers[pull.side] += 1
        if counted := self.is_human_pace(player, command):
            pull.taps += 1
            rope.taps[pull.side] += 1
        return self.acted(player, counted=counted) if joins else None if counted else _TOO_FAST

    def finish(self) -> None:
        pulls = self._pulls()
        winner = self.state.winner = pulls.index(max(pulls)) if pulls.count(max(pulls)) == 1 else None
        for player, pull in self.notes.items():
            given = self.award(player, WINNER_POINTS if pull.side == winner else OTHER_POINTS)
            self.state.prize = max(self.state.prize, given)
            self.count(player, "pulls", pull.taps)
        winners = ((player, pull.taps) for player, pull in self.notes.items() if winner in (pull.side, None))
        self.run.named = heapq.nlargest(3, winners, key=lambda it: it[1])

    def view(self) -> object:
        rope, pulls = self.state, self._pulls()
        return {"byTeam": rope.by_team, "pulls": pulls, "owl": self._owl(), "winner": rope.winner, "prize": rope.prize}

    def profile(self, player: Player) -> Fields:
        return {"side": self.notes[player.id].side} if player.id in self.notes else {}

    def _owl(self) -> list[int]:
        """The owl takes the second half while one guest pulls alone, or is alone in the room."""
        rope = self.state
        return [1] if not rope.by_team and not rope.pullers[1] and (rope.pullers[0] or self.everyone < 2) else []

    def _pulls(self) -> list[float]:
        """Taps for each head. A team's idle members count too, so it pays to wake them."""
        rope, run = self.state, self.run
        pulls = [taps / max(1, *heads) for taps, *heads in zip(rope.taps, rope.pullers, rope.members, strict=True)]
        if self._owl() and rope.pullers[0]:
            pulls[1] = max(0, min(self.room.now, run.ends_at) - run.starts_at) / 1000 * OWL_TAPS_PER_S
        return [round(it, 2) for it in pulls]
