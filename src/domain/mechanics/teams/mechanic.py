"""Guests are spread evenly over the teams, unless a table's link names one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from ...engine import visible
from ...engine.mechanic import Fields, Mechanic, call
from ...engine.problem import Problem
from ...engine.records import Player
from ...engine.room import Room
from ...engine.show import ShowField
from ...names.repeats import as_read, repeats
from ...names.rules import clean_name
from ...wire.base import Counter, Refused
from ...wire.commands import Register
from .wire import MOST_TEAMS, SetTeams, Team, TeamsChanged

USUAL_NAMES = ("Pumpkins", "Bats", "Ghosts", "Witches", "Spiders", "Wolves", "Ravens", "Toads")
RECOUNT_MS = 1000


def _twins(names: Sequence[str]) -> Iterator[tuple[tuple[int], Problem]]:
    for team in repeats(name.casefold() for name in names):
        yield (team,), Problem("same-teams", "two teams are named '{name}'", name=names[team])


SHOW_NAMES = ShowField[tuple[str, ...]](
    "teams",
    Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=24)], ...], Meta(max_length=MOST_TEAMS)],
    default=(),
    comment="Up to eight names, for when you play in teams.",
    example='teams = ["Bats", "Cats"]',
    faults=_twins,
)


class TeamNames(Struct):
    """The moderator's own; an empty one leaves the show's."""

    names: list[str] = []


class SeatChoice(Struct, array_like=True):
    """The team that a guest's link named. It holds when teams are made later."""

    team: int | None = None


class TeamsMechanic(Mechanic):
    name = "teams"
    always = True
    show_fields = (SHOW_NAMES,)
    state: TeamNames

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._teams: list[Team] = []
        self._here: list[int] = []
        self._counted_at = 0

    @call("moderator")
    def set_teams(self, _caller: str | None, command: SetTeams) -> None:
        room, host = self.room, self.room.record.host
        if command.count == 1:
            raise Refused("bad request", detail="`count` is 0, or from 2 to 8")
        if command.names is not None:
            names = [clean_name(name) if name.strip() else "" for name in command.names]
            for (team,), problem in list(_twins(names)):
                if team < command.count:
                    raise Refused("same names", detail=str(problem))
                names[team] = ""  # that team is not in play, so the host cannot see its name to change it
            self.state.names = names
        if command.count != host.teams:
            host.teams, self._here = command.count, [0] * command.count
            named = [player for player in room.players.values() if player.name or player.team is not None]
            # Those with a table go first, and then people who are here, so that each group is spread over what is left.
            for player in sorted(named, key=lambda it: (self._table_of(it) is None, not it.character, it.bot)):
                self._place(player)
            for member in list(room.visible.members):
                visible.stir(room, member, "walker")
        self._recount()

    def registered(self, player: Player, command: Register) -> None:
        if player.team is not None and self.room.scores[player.id].points:
            return  # points stay with the team that they were earned for
        if command.team is not None:
            self.keep(player, SeatChoice(command.team))
        if self.room.record.host.teams and (player.team is None or self._table_of(player) not in (None, player.team)):
            self._place(player)

    def opened(self) -> None:
        self._recount()

    def begin_act(self) -> None:
        self._recount()

    def tick(self) -> None:
        if self.room.now - self._counted_at >= RECOUNT_MS:
            self._recount()

    def counters(self) -> Iterable[Counter]:
        return (TeamsChanged(self._teams),)

    def snapshot(self) -> Fields:
        return {"teams": self._teams}

    def _table_of(self, player: Player) -> int | None:
        team = self.recall(player, SeatChoice).team if self.name in player.records else None
        return team if team is not None and team < self.room.record.host.teams else None

    def _place(self, player: Player) -> None:
        table, here = self._table_of(player), self._here
        player.team = table if table is not None or not here else here.index(min(here))
        if player.team is not None:
            here[player.team] += 1
        self.room.save(player)

    def _recount(self) -> None:
        """Once a second over everyone, which is cheaper than keeping count at every point that is given."""
        room, count = self.room, self.room.record.host.teams
        self._counted_at, self._here = room.now, [0] * count
        members, active, points = [0] * count, [0] * count, [0] * count
        for player in room.players.values() if count else ():
            if (team := player.team) is not None and player.name:
                score, here = room.scores[player.id], player.character is not None
                if here or (score.points and not player.bot):
                    self._here[team] += here
                    members[team] += 1
                    active[team] += score.points > 0
                    points[team] += score.points
        self._teams = [
            Team(name, members[team], round(points[team] / max(1, active[team]), 1), custom)
            for team, (name, custom) in enumerate(self._names(count))
        ]

    def _names(self, count: int) -> list[tuple[str, bool]]:
        """Each team's name, and whether the host chose it. The panel's names come before the show's, and those before
        the usual ones. A name that another team already has is passed over.
        """
        names = [""] * count

        def free(offered: Sequence[str]) -> list[str]:
            taken = {as_read(name.casefold()) for name in names}
            return ["" if as_read(name.casefold()) in taken else name for name in offered] + [""] * count

        for chosen in self.state.names, SHOW_NAMES.of(self.room.show):
            names = [name or other for name, other in zip(names, free(chosen), strict=False)]
        custom = [bool(name) for name in names]
        names = [name or usual for name, usual in zip(names, free(USUAL_NAMES), strict=False)]
        spare = filter(None, free(USUAL_NAMES))
        return [(name or next(spare), own) for name, own in zip(names, custom, strict=True)]
