"""Players as the moderator and the export see them."""

from typing import Literal

from ...wire.internal import GetRanking, GetResults, Ranked
from ...wire.people import Standing
from ...wire.replies import Found
from ..hooks.hooks import Hooks
from ..records import Player, Score
from ..room import Room


def standing(room: Room, player: Player) -> Standing:
    score = room.scores.get(player.id) or Score(player.id)
    waiting = room.knocking.get(player.id) if player.id in room.online and room.record.host.locked else None
    shapes = room.catalog.shapes
    return shapes.fill(
        Standing,
        shapes.side_by_side(Standing, room.mechanics.each(Hooks.standing, player), score.counts),
        id=player.id,
        name=waiting or player.name or player.former_name,
        rank=room.ranking.rank(player.id),
        points=score.points,
        here=player.character is not None,
        bot=player.bot,
        banned=player.banned,
        status="waiting" if waiting else _status(player),
        kicked_as=player.former_name if waiting and player.former_name not in ("", waiting) else None,
    )


def _status(player: Player) -> Literal["here", "away", "admitted", "kicked", "banned"]:
    if player.banned:
        return "banned"
    if player.character:
        return "here"
    if player.admitted and not player.name:
        return "admitted"
    return "kicked" if player.former_name else "away"


def ranked(room: Room, _caller: str | None, _command: GetRanking) -> Ranked:
    players = list(room.ranking.best_first())
    return Ranked(room.round.number, players, [room.scores[player].points for player in players])


def results(room: Room, _caller: str | None, command: GetResults) -> Found:
    players = room.ranking.best_first() if command.players is None else command.players
    return Found([standing(room, room.players[player]) for player in players if player in room.ranking])
