"""The evening's results as a file that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

import msgspec
import regex
from more_itertools import chunked

from ....application.web.room_queries import RoomQueries
from ....domain.mechanics.teams.wire import Team
from ....domain.protocol.messages import Found, Standing
from ....domain.wire.base import Refused
from ....domain.wire.internal import GetRanking, GetResults, Ranked

COUNTS = ("clicks", "shots", "mugs", "cures", "strikes", "rolls")
COLUMNS = ("rank", "name", "points", *COUNTS, "id", "team", "claim")
PLAYERS_AT_ONCE = 4000  # the room answers no click while it lists them, but each page waits for a turn of its own
BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads the file in the system's old code page
# A spreadsheet may split a row at any of its locale's separators, and a cell may then begin there.
_FORMULA_START = regex.compile(r"""(?<=^|[;,\t])(?=[\s"]*[=+\-@＝＋－＠])""")
_counts_of = attrgetter(*COUNTS)


class Results(Found, omit_defaults=True):
    """A player's `team` is a place in `teams`, which is left out when there are none."""

    teams: list[Team] = []  # noqa: RUF012


class _State(msgspec.Struct):
    round: int
    teams: list[Team]


async def results_of(queries: RoomQueries) -> Results:
    """Points and ranks are those of one moment, though the room plays on between the pages."""
    ranked = await queries.ask(GetRanking(), Ranked)
    points_of, standings = dict(zip(ranked.players, ranked.points, strict=True)), list[Standing]()
    for page in chunked(ranked.players, PLAYERS_AT_ONCE):
        for standing in (await queries.ask(GetResults(page), Found)).players:
            standing.points = points_of[standing.id]
            is_tied = standings and standings[-1].points == standing.points
            standing.rank = standings[-1].rank if is_tied else len(standings) + 1
            standings.append(standing)
    state = msgspec.json.decode(await queries.state(fresh_s=0), type=_State)
    if state.round != ranked.round:
        raise Refused("not now", detail="A new round began while the results were being read. Ask for them again.")
    return Results(standings, state.teams)


def rows_of(
    standings: Sequence[Standing], teams: Sequence[Team], written: Callable[[str], str] = str
) -> Iterator[tuple[str | int | None, ...]]:
    """In the order of `COLUMNS`. Names are given as `written`."""
    names: dict[int | None, str] = {number: written(team.name) for number, team in enumerate(teams)}
    for it in standings:
        yield it.rank, written(it.name), it.points, *_counts_of(it), it.id, names.get(it.team), it.claim


def csv_header() -> str:
    return BYTE_ORDER_MARK + ",".join(COLUMNS) + "\r\n"


def csv_rows(standings: Sequence[Standing], teams: Sequence[Team] = ()) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows_of(standings, teams, as_text))
    return text.getvalue()


def as_text(name: str) -> str:
    return _FORMULA_START.sub("'", name)
