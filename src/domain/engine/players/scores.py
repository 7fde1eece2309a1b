"""Points, ranks and the top ten. They outlive a reset, and every point is given here."""

from collections.abc import Mapping, Sequence
from itertools import islice

from ...wire.events import Top
from ...wire.parts import TopRow
from ..records import Score
from ..room import Room
from .identity import enrol, has_space

TAPS_PER_POINT = 10
TOP_ROWS = 10
FASTEST_TAP_MS, TAPS_IN_HAND = 100, 40  # a very fast person's pace, and how many taps may come at once


def award(room: Room, player: str | None, points: int, count: str | None = None) -> int:
    """Returns the points given."""
    if type(points) is not int or not 0 <= points <= 1000:
        raise ValueError(f"an award is a whole number of points from 0 to 1000, not {points!r}")
    score = _score_to_change(room, player)
    if score is None:
        return 0
    if count:
        score.counts[count] = score.counts.get(count, 0) + 1
    return points and _add_points(room, score, points)


def _add_points(room: Room, score: Score, points: int) -> int:
    points *= 2 if room.now < room.round.doubled_until else 1
    score.points += points
    if score.id in room.ranking:
        place(room, score)
        if score.points == points:
            room.note_if_droppable(room.players[score.id])
    return points


def reward_taps(room: Room, players: Sequence[str | None], count: str) -> dict[int, int]:
    """Count the quick taps that most of the evening is made of. Every tenth of a player's earns a point.

    Returns the points given, by the place of the tap that earned them.
    """
    earned: dict[int, int] = {}
    known, changed = room.scores, room.delta.scores
    for place, player in enumerate(() if room.is_over else players):
        if player is None or (score := known.get(player) or _score_to_change(room, player)) is None:
            continue
        changed[score.id], room.visible.last_active = score, player
        score.counts[count] = score.counts.get(count, 0) + 1
        if is_human_pace(room, score):
            score.taps += 1
            if not score.taps % TAPS_PER_POINT:
                earned[place] = _add_points(room, score, 1)
    return earned


def is_human_pace(room: Room, score: Score) -> bool:
    """Note a tap, unless it is faster than a person could keep up. So a script earns no more than they would."""
    now, earliest = room.now, score.paced_at + FASTEST_TAP_MS
    if earliest <= now:
        score.paced_at = now
    elif earliest - now < FASTEST_TAP_MS * TAPS_IN_HAND:
        score.paced_at = earliest
    else:
        return False
    return True


def tapped_within(room: Room, score: Score, ms: int) -> bool:
    return score.paced_at >= room.now - ms


def add_count(room: Room, player: str, count: str, more: int) -> None:
    if more and (score := _score_to_change(room, player)):
        score.counts[count] = score.counts.get(count, 0) + more


def start_afresh(room: Room) -> None:
    """Everyone stays, with no points and no counts, for the next round."""
    room.record.first_scored_round = room.round.number + 1
    replace_all(room, {})


def replace_all(room: Room, scores: Mapping[str, Score]) -> None:
    """Whoever has no score among these gets an empty one."""
    room.scores = {player: scores.get(player) or Score(player) for player in room.players}
    room.delta.scores = dict(room.scores)
    room.notes.clear()
    ranked = sorted(map(room.scores.__getitem__, room.ranking.best_first()), key=lambda score: score.placed)
    room.ranking.fill({score.id: score.points for score in ranked})
    for player in room.players.values():
        room.note_if_droppable(player)


def _score_to_change(room: Room, player: str | None) -> Score | None:
    """A player's score, marked for storing. An anonymous call has none, nor has a stranger in a full room.

    Once the show is over no score changes, since the podium and the awards are final.
    """
    if player is None or room.is_over:
        return None
    score = room.scores.get(player)
    if score is None:
        if not has_space(room):
            return None
        score = room.scores[enrol(room, player).id]
    room.delta.scores[score.id] = score
    return score


def place(room: Room, score: Score) -> None:
    """Rank a score behind those that reached the same points earlier."""
    room.record.placings = score.placed = room.record.placings + 1
    room.delta.scores[score.id] = score
    room.ranking.put(score.id, score.points)


def top(room: Room) -> Top:
    best = (room.scores[player] for player in islice(room.ranking.best_first(), TOP_ROWS))
    board = [TopRow(score.id, room.players[score.id].name, score.points) for score in best if score.points]
    return Top(board, room.ranking.count_from(board[-1].points) - len(board) if board and room.is_over else 0)
