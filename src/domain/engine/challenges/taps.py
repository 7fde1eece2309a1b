"""A player's taps and answers in a challenge. Each is judged by the moment at which it was made, and counts once."""

from typing import Any

from msgspec.structs import replace

from ...wire.base import Refused
from ...wire.challenges import Acted, ActInChallenge
from ..field.characters import present
from ..records import Player, Run
from ..room import Room
from .runner import GRACE_MS, clock

AHEAD_MS = 150  # how far a phone's clock may run ahead of the server's
EDGE_MS = 400  # a tap made so long before the start or after the end is still in play
CLOSEST_TAPS_MS = 50  # no page sends them closer, and it bounds the work that one player can ask for

_COUNTED, _NOT_COUNTED = Acted(), Acted(counted=False)


def act(room: Room, player: str | None, command: ActInChallenge) -> Acted:
    run = room.round.run
    if run is None or run.id != command.challenge or run.until or clock(room, run) > run.ends_at + GRACE_MS:
        raise Refused("not now")
    record = present(room, player)
    if run.paused_at and not command.is_answer:
        return _NOT_COUNTED
    if command.earlier:
        return _catch_up(room, run, record, command)
    return _take(room, run, record, command) or _NOT_COUNTED


def moment_of(room: Room, command: ActInChallenge) -> int:
    now = clock(room, room.round.run) if room.round.run else room.now
    return command.at if command.at and command.at <= now + AHEAD_MS else now


def _catch_up(room: Room, run: Run, player: Player, command: ActInChallenge) -> Acted:
    """The reply is the last tap's, with all that the others told of the player's part."""
    acted, own = _NOT_COUNTED, dict[str, Any]()
    first = run.began_at + room.scores[player.id].noted_ms + 1 if player.id in room.notes else run.starts_at - EDGE_MS
    last, news = min(room.now + AHEAD_MS, run.ends_at + EDGE_MS), []
    for moment in command.earlier or ():
        if first <= moment <= last:
            news.append(moment)
            first = moment + CLOSEST_TAPS_MS
    for at in (*news, command.at):
        if taken := _take(room, run, player, replace(command, at=at, earlier=None)):
            acted, own = taken, own | taken.own
    return Acted(acted.counted, own)


def _take(room: Room, run: Run, player: Player, command: ActInChallenge) -> Acted | None:
    """None for a tap that was made outside the time of play."""
    if command.at and command.at < run.back_at:
        # It was timed by a clock that has since been put back. An answer stands, and a tap can be made again.
        if not command.is_answer:
            return None
        command = replace(command, at=None)
    mechanics, score, moment = room.mechanics, room.scores[player.id], moment_of(room, command)
    opens_at = run.began_at if mechanics.challenges[run.kind].open_early else run.starts_at - EDGE_MS
    if not opens_at <= moment <= run.ends_at + EDGE_MS:
        return None
    is_timed = moment == command.at
    if is_timed and player.id in room.notes and moment - run.began_at <= score.noted_ms:
        return Acted(counted=False, own=dict(mechanics.run(run.kind, "profile", player)))  # its reply was lost
    acted: Acted | None = mechanics.run(run.kind, "act", player, command)
    if is_timed and player.id in room.notes:
        score.noted_ms, room.delta.scores[score.id] = moment - run.began_at, score
    return acted or _COUNTED
