"""Guests are spread evenly over the teams, unless a table's link or the host names one.

A point counts for the team as its share of the people whom the team has at that moment. So a small team can win, and
no standing falls because somebody joins late, leaves or changes tables. Bots are in teams, but count for nothing.
"""

from collections.abc import Iterable

from msgspec import Struct, field

from hellowin.mechanic import Fields, Mechanic, Player, Refused, Register, call, clean_name

from .census import Census, Entry
from .names import SHOW_NAMES, names_of, twins
from .wire import MoveToTeam, SetTeams, Team, TeamsChanged

RECOUNT_MS = 1000
COUNTED_IN_A_TICK, COUNTED_ON_OPENING = 2000, 10_000


class Standings(Struct):
    """`counted` is the sum of each team's members' own points, as it was when `points` last took them in."""

    since: int = 0
    points: list[float] = []
    counted: list[int] = []


class Teams(Struct):
    count: int = 0
    names: list[str] = []  # the moderator's own; an empty one leaves the show's
    standings: Standings = field(default_factory=Standings)
    real: Standings | None = None  # put aside during a rehearsal


class Seat(Struct, array_like=True):
    """`team` is the one that a guest's link or the host named. It holds when the teams are made anew."""

    team: int | None = None
    link: int | None = None  # the last that they opened, so that opening it again does not undo the host's move


class TeamsMechanic(Mechanic):
    name = "teams"
    always = True
    reserves = ("team",)
    outlives_wipe = ("count", "names")
    show_fields = (SHOW_NAMES,)
    state: Teams

    def team_of(self, player: Player) -> int | None:
        return self._team_of.get(player.id)

    @call("moderator")
    def set_teams(self, _caller: str | None, command: SetTeams) -> None:
        if command.count == 1:
            raise Refused("bad request", detail="`count` is 0, or from 2 to 8")
        if command.names is not None:
            names = [clean_name(name) if name.strip() else "" for name in command.names]
            for (team,), problem in list(twins(names)):
                if team < command.count:
                    raise Refused("same names", detail=str(problem))
                names[team] = ""  # that team is not in play, so the host cannot see its name to change it
            self.state.names = names
        if command.count != self.state.count:
            self._deal(command.count)

    @call("moderator")
    def move(self, _caller: str | None, command: MoveToTeam) -> None:
        player = self.guests.everyone.get(command.player)
        if player is None or not player.name:
            raise Refused("no target")
        if command.team >= self.state.count:
            raise Refused("bad request", detail=f"There are {self.state.count} teams, counted from 0.")
        self.keep(player, Seat(command.team, self.recall(player, Seat).link))
        self._seat(player)
        self._count([player.id])

    def registered(self, player: Player, command: Register) -> None:
        is_new_link = command.team is not None and command.team != self.recall(player, Seat).link
        if is_new_link:
            self.keep(player, Seat(command.team, command.team))
        if self.state.count and (self.team_of(player) is None or (is_new_link and self._wish(player) is not None)):
            self._seat(player)
            self._count([player.id], arriving=True)

    def opened(self) -> None:
        everyone = self.guests.everyone.values() if self.state.count else ()
        self._team_of = {it.id: team for it in everyone if (team := self.field.trait(it, "team")) is not None}
        self._counted_at = 0
        self._census, self._uncounted = Census(self.state.count), list(self._team_of)
        self._count_next(COUNTED_ON_OPENING)
        if len(self.state.standings.points) != self.state.count:
            self._start_standings()

    def begin_round(self) -> None:
        state = self.state
        if state.standings.since != self.room.scored_since:
            real = state.real or state.standings
            state.real = real if self.room.is_rehearsal else None
            self._start_standings()
            if real.since == self.room.scored_since and len(real.points) == state.count:
                state.standings.points = real.points

    def begin_act(self) -> None:
        if self.room.is_over or not self.room.act_index:  # so that a round ends with its final standings
            self._count(list(self._team_of))
            self._take_in_points()

    def tick(self) -> None:
        """A pass over everyone is cheaper than keeping count at every point that is given. A crowd's takes a while."""
        if self.state.count and not self._uncounted and self.room.now - self._counted_at >= RECOUNT_MS:
            self._uncounted, self._counted_at = list(self._team_of), self.room.now
        if self._uncounted:
            self._count_next(COUNTED_IN_A_TICK)
            if not self._uncounted:
                self._take_in_points()

    def view(self) -> TeamsChanged:
        names = names_of(self.state.count, tuple(self.state.names), SHOW_NAMES.of(self.room.show))
        return TeamsChanged(
            [
                Team(name, self._census.members[team], round(self.state.standings.points[team], 1), custom)
                for team, (name, custom) in enumerate(names)
            ]
        )

    def profile(self, player: Player) -> Fields:
        return self.standing(player)

    def standing(self, player: Player) -> Fields:
        return {"team": self._team_of[player.id]} if player.id in self._team_of else {}

    def _deal(self, count: int) -> None:
        """Those with a table go first, and then people who are here, so that each group is spread over what is left."""
        dealt = [it for it in self.guests.everyone.values() if it.name or it.id in self._team_of]
        self.state.count, self.state.real, self._team_of = count, None, {}
        people, bots = [0] * count, [0] * count
        for player in sorted(dealt, key=lambda it: (self._wish(it) is None, it.id not in self.players, it.bot)):
            self._put(player, team := self._choose(player, people, bots) if count else None)
            if team is not None:
                (bots if player.bot else people)[team] += 1
        self._start_standings()

    def _seat(self, player: Player) -> None:
        """What they have earned so far stays with the team that it was earned for."""
        before, counted = self.team_of(player), self.state.standings.counted
        team = self._choose(player, self._census.people_here, self._census.bots_here)
        points = 0 if player.bot else self.guests.points(player.id)
        if before is not None:
            counted[before] -= points
        counted[team] += points
        self._put(player, team)

    def _wish(self, player: Player) -> int | None:
        team = self.recall(player, Seat).team
        return team if team is not None and team < self.state.count else None

    def _choose(self, player: Player, people: list[int], bots: list[int]) -> int:
        """People are evened out among themselves, since the bots may be sent away."""
        if (wish := self._wish(player)) is not None:
            return wish
        sizes = [sum(both) for both in zip(people, bots, strict=True)] if player.bot else people
        return sizes.index(min(sizes))

    def _put(self, player: Player, team: int | None) -> None:
        self.field.set_lasting_trait(player, "team", team)
        if team is not None:
            self._team_of[player.id] = team

    def _start_standings(self) -> None:
        """From the members' own points, as if they had all been in their teams from the start."""
        census = self._census = Census(self.state.count)
        self._count(list(self._team_of))
        points = [total / max(1, members) for total, members in zip(census.points, census.members, strict=True)]
        self.state.standings = Standings(self.room.scored_since, points, list(census.points))

    def _take_in_points(self) -> None:
        standings, census = self.state.standings, self._census
        for team, total in enumerate(census.points):
            standings.points[team] += max(0, total - standings.counted[team]) / max(1, census.heads[team])
            standings.counted[team] = total

    def _count_next(self, most: int) -> None:
        self._count(self._uncounted[-most:])
        del self._uncounted[-most:]

    def _count(self, members: Iterable[str], *, arriving: bool = False) -> None:
        guests, everyone, players, note = self.guests, self.guests.everyone, self.players, self._census.note
        for member in members:
            player, team, is_here = everyone.get(member), self._team_of.get(member), arriving or member in players
            if player is None or team is None:  # a full room has forgotten them
                self._team_of.pop(member, None)
                note(member, None)
            elif player.bot:
                note(member, Entry(team, True, is_here))
            else:
                points, is_head = guests.points(member), is_here or guests.is_expected(member)
                note(member, Entry(team, False, is_here, points, is_head, is_here or bool(points and player.name)))
