"""The calls and the standings of teams."""

from typing import Annotated

from msgspec import Meta

from hellowin.mechanic import Command, Counter, Id, Message

MOST_TEAMS = 8


class SetTeams(Command, tag="teams"):
    """Split the room into 2 to 8 teams, or with 0 into none. The same count again changes only the names."""

    count: Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
    names: Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=MOST_TEAMS)] | None = None


class MoveToTeam(Command, tag="teams.move"):
    """Put a guest in a team, counted from 0. The points that they have earned so far stay with their old team."""

    player: Id
    team: Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]


class Team(Message):
    """`members` and `points` leave out bots, and `points` are for each head.

    A name that is not `custom` has a translation in the client.
    """

    name: str
    members: int
    points: float
    custom: bool


class TeamsChanged(Counter, tag="teams"):
    """Every team's standing, in the teams' own order."""

    every_ms = 1000

    teams: list[Team]
