"""Points, ranks and the top ten. They outlive a reset."""

from itertools import islice
from typing import Literal

from ..phase import Phase
from ..records import Player, Score
from ..room import Room
from ..wire.internal import GetResults
from ..wire.replies import Found, Standing
from ..wire.views import TopRow
from .identity import enrol, has_space

TAPS_PER_POINT = 10
TOP_ROWS = 10


def score_to_change(room: Room, player: str | None) -> Score | None:
    """A player's score, marked for storing. An anonymous call has none, nor has a stranger in a full room."""
    if player is None:
        return None
    score = room.scores.get(player)
    if score is None:
        if not has_space(room):
            return None
        score = room.scores[enrol(room, player).id]
    room.news.scores[player] = score
    return score


def own_score(room: Room, player: Player) -> Score:
    """The same, for someone who is known to have a record."""
    score = room.news.scores[player.id] = room.scores[player.id]
    return score


def award(room: Room, score: Score, points: int) -> int:
    """Returns the points given, which are none at dawn, since the podium is final."""
    if room.phase is Phase.DAWN:
        return 0
    score.points += points
    if score.id in room.ranking:
        place(room, score)
        if score.points == points:
            room.weigh(room.players[score.id])
    return points


def place(room: Room, score: Score) -> None:
    """Rank a score behind those that reached the same points earlier."""
    room.core.placings = score.placed = room.core.placings + 1
    room.news.scores[score.id] = score
    room.ranking.put(score.id, score.points)


def reward_tap(room: Room, score: Score) -> int:
    """The point that every tenth click or strike earns."""
    return 0 if (score.clicks + score.strikes) % TAPS_PER_POINT else award(room, score, 1)


def top(room: Room) -> list[TopRow]:
    best = (room.scores[player] for player in islice(room.ranking.best_first(), TOP_ROWS))
    return [TopRow(score.id, room.players[score.id].name, score.points) for score in best if score.points]


def standing(room: Room, player: Player) -> Standing:
    score = room.scores.get(player.id) or Score(player.id)
    waiting = room.knocking.get(player.id) if player.id in room.online and room.core.host.locked else None
    return Standing(
        player.id,
        waiting or player.name or player.former_name,
        room.ranking.rank(player.id),
        score.points,
        score.clicks,
        score.shots,
        score.mugs,
        score.cures,
        score.strikes,
        score.rolls,
        player.character is not None,
        player.bot,
        player.banned,
        "waiting" if waiting else _status(player),
    )


def _status(player: Player) -> Literal["here", "away", "kicked", "banned"]:
    if player.banned:
        return "banned"
    if player.character:
        return "here"
    return "kicked" if player.former_name else "away"


def results(room: Room, _caller: str | None, _command: GetResults) -> Found:
    return Found([standing(room, room.players[player]) for player in room.ranking.best_first()])
