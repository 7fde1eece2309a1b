"""The call and the standings of teams."""

from typing import Annotated

from msgspec import Meta

from ...wire.base import Command, Counter, Message

MOST_TEAMS = 8


class SetTeams(Command, tag="teams"):
    """Split the room into 2 to 8 teams, or with 0 into none. The same count again changes only the names."""

    count: Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
    names: Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=MOST_TEAMS)] | None = None


class Team(Message):
    """`points` are for each member who has played. A name that is not `custom` has a translation in the client."""

    name: str
    members: int
    points: float
    custom: bool


class TeamsChanged(Counter, tag="teams"):
    """Every team's standing, in the teams' own order. When their number changes, ask `me` for yours."""

    every_ms = 1000

    teams: list[Team]
