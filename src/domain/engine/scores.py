"""Points, ranks and the top ten. They outlive a reset, and every point is given here."""

from itertools import islice
from typing import Literal

from ..wire.base import fill
from ..wire.internal import GetResults
from ..wire.records import Standing
from ..wire.replies import Found
from ..wire.views import TopRow
from .identity import enrol, has_space
from .records import Player, Score
from .room import Room

TAPS_PER_POINT = 10
TOP_ROWS = 10


def award(room: Room, player: str | None, points: int, count: str | None = None) -> int:
    """Returns the points given, which are none once the show is over, since the podium is final."""
    if type(points) is not int or not 0 <= points <= 1000:
        raise ValueError(f"an award is a whole number of points from 0 to 1000, not {points!r}")
    score = _score_to_change(room, player)
    if score is None:
        return 0
    if count:
        score.counts[count] = score.counts.get(count, 0) + 1
    if not points or room.is_over:
        return 0
    score.points += points
    if score.id in room.ranking:
        place(room, score)
        if score.points == points:
            room.weigh(room.players[score.id])
    return points


def reward_tap(room: Room, player: str | None, count: str, target: str) -> int:
    """Count one of the quick taps that most of the evening is made of. Every tenth earns a point."""
    taps = room.delta.taps
    taps[target] = taps.get(target, 0) + 1
    score = _score_to_change(room, player)
    if score is None:
        return 0
    room.visible.last_active = player
    score.counts[count] = score.counts.get(count, 0) + 1
    score.taps += 1
    return 0 if score.taps % TAPS_PER_POINT else award(room, player, 1)


def _score_to_change(room: Room, player: str | None) -> Score | None:
    """A player's score, marked for storing. An anonymous call has none, nor has a stranger in a full room."""
    if player is None:
        return None
    score = room.scores.get(player)
    if score is None:
        if not has_space(room):
            return None
        score = room.scores[enrol(room, player).id]
    room.delta.scores[player] = score
    return score


def place(room: Room, score: Score) -> None:
    """Rank a score behind those that reached the same points earlier."""
    room.record.placings = score.placed = room.record.placings + 1
    room.delta.scores[score.id] = score
    room.ranking.put(score.id, score.points)


def top(room: Room) -> list[TopRow]:
    best = (room.scores[player] for player in islice(room.ranking.best_first(), TOP_ROWS))
    return [TopRow(score.id, room.players[score.id].name, score.points) for score in best if score.points]


def standing(room: Room, player: Player) -> Standing:
    score = room.scores.get(player.id) or Score(player.id)
    waiting = room.knocking.get(player.id) if player.id in room.online and room.record.host.locked else None
    return fill(
        Standing,
        score.counts,
        id=player.id,
        name=waiting or player.name or player.former_name,
        rank=room.ranking.rank(player.id),
        points=score.points,
        here=player.character is not None,
        bot=player.bot,
        banned=player.banned,
        status="waiting" if waiting else _status(player),
    )


def _status(player: Player) -> Literal["here", "away", "kicked", "banned"]:
    if player.banned:
        return "banned"
    if player.character:
        return "here"
    return "kicked" if player.former_name else "away"


def results(room: Room, _caller: str | None, _command: GetResults) -> Found:
    return Found([standing(room, room.players[player]) for player in room.ranking.best_first()])
