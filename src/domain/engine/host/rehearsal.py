"""A rehearsal: bots play the show under the autopilot, and nothing that happens in it is kept."""

from ...wire.commands import MAX_BOTS, Rehearse
from ..players import presence, scores
from ..players.identity import bot_id, forget
from ..records import BeforeRehearsal, Score
from ..room import Room
from ..story.rounds import start_round

BOTS = 12


def rehearse(room: Room, _caller: str | None, command: Rehearse) -> None:
    before = room.record.host.rehearsal
    if command.round != room.round.number or not (command.on or before):
        return
    if command.on:
        _begin(room)
    elif before:
        _end(room, before)
    start_round(room, 0)


def _begin(room: Room) -> None:
    host = room.record.host
    if not host.rehearsal:
        host.rehearsal = BeforeRehearsal(host.k, host.auto, host.pace, room.record.first_scored_round)
        for player in room.players.values():
            if (score := room.scores[player.id]).points or score.counts:
                player.real_score = Score(score.id, score.points, score.placed, score.taps, score.counts)
                room.save(player)
    host.bots, host.pace, host.auto = min(BOTS, room.tuning.max_bots), 5, True
    scores.start_afresh(room)


def _end(room: Room, before: BeforeRehearsal) -> None:
    host = room.record.host
    host.rehearsal, host.bots, host.k, host.auto, host.pace = None, 0, before.k, before.auto, before.pace
    room.record.first_scored_round = before.first_scored_round
    for bot in filter(None, map(room.players.get, map(bot_id, range(MAX_BOTS)))):
        presence.depart(room, bot.id)
        presence.step_out(room, bot)
        forget(room, bot.id)
    real = {player.id: player.real_score for player in room.players.values() if player.real_score}
    for player in map(room.players.__getitem__, real):
        player.real_score = None
        room.save(player)
    scores.replace_all(room, real)
