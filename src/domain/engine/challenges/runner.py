"""One challenge at a time: its introduction, its play and its result."""

from contextlib import suppress

import msgspec

from ...wire.base import Refused
from ...wire.challenges import ChallengeView, SkipChallenge, StartChallenge
from ...wire.parts import TopRow
from ..records import Run
from ..room import Room
from . import weaving

INTRO_MS, RESULT_MS = 6000, 6000
GRACE_MS = 1000  # the result waits so long for taps that are on their way
RETURN_MS = 3000  # after the server has been away, so much is played again while the phones reconnect
BESIDE_LIVE = ("text", "options")  # keys of a challenge's view that are fields of `ChallengeView` itself


def start(room: Room, _caller: str | None, command: StartChallenge) -> None:
    kinds = room.mechanics.challenges
    if command.kind not in kinds:
        raise Refused("bad request", detail=f"`kind` is one of: {', '.join(kinds)}")
    if room.round.run or room.is_over or room.progress.leaving:
        raise Refused("not now")
    starts_at, kind = room.now + INTRO_MS, kinds[command.kind]
    run = kind.run = Run(room.record.challenges_started + 1, kind.name, starts_at, starts_at + kind.play_ms, room.now)
    run.heads = len(room.present)
    room.mechanics.run(kind.name, "begin", command)
    room.round.run, room.record.challenges_started, room.delta.urgent = run, run.id, True
    room.progress.begun |= kind.name in room.act.mechanics
    weaving.note_start(room, kind.name)
    _look(room, run)


def skip(room: Room, _caller: str | None, command: SkipChallenge) -> None:
    run = room.round.run
    if run and run.id == command.challenge:
        close(room)
    elif run is None and command.challenge is None:
        weaving.pass_over(room)


def close(room: Room) -> None:
    """End the challenge that is running, if there is one."""
    if run := room.round.run:
        room.progress.challenges = list(dict.fromkeys([*room.progress.challenges, run.kind]))
        room.round.run, room.delta.urgent = None, True
        for player in room.notes:
            room.scores[player].notes = None  # or each later tap would store them again
        room.notes.clear()


def resume(room: Room) -> None:
    """Go on with what a room that has just been loaded was playing."""
    run = room.round.run
    kind = room.mechanics.challenges.get(run.kind) if run else None
    for score in room.scores.values():
        if score.notes is not None and run and kind and score.notes_for == run.id:
            score.notes = room.notes[score.id] = room.mechanics.run(run.kind, "read_notes", score.notes)
        else:
            score.notes = None
    if run and kind:
        kind.run = run
        _look(room, run)
    else:
        close(room)


def tick(room: Room) -> None:
    run = room.round.run
    if run is None:
        weaving.follow(room)
        return
    if run.until is None and room.now <= run.ends_at + GRACE_MS:
        room.mechanics.run(run.kind, "tick")
    elif run.until is None:
        run.until, room.delta.urgent = room.now + RESULT_MS, True
        room.mechanics.run(run.kind, "finish")
    elif room.now >= run.until:
        close(room)
        if run.follows:
            with suppress(Refused):
                start(room, None, StartChallenge(run.follows, "chosen"))
        return
    _look(room, run)  # during the result too, so that a name which the host removes leaves it


def postpone(room: Room, away_ms: int) -> None:
    """The server has been away until now, and the challenge has waited for it."""
    if run := room.round.run:
        left_at = room.now - away_ms
        ms = away_ms + (min(RETURN_MS, left_at - run.began_at) if left_at < run.ends_at else 0)
        run.began_at, run.starts_at, run.ends_at = run.began_at + ms, run.starts_at + ms, run.ends_at + ms
        run.until, run.back_at, room.delta.urgent = run.until and run.until + ms, room.now, True
        _look(room, run)


def view_of(room: Room) -> ChallengeView | None:
    run, players, shown = room.round.run, room.players, room.told.live
    if run is None:
        return None
    named = [TopRow(player, players[player].name, figure) for player, figure in run.named if player in players]
    live = {key: value for key, value in shown.items() if key not in BESIDE_LIVE}
    beside = {key: shown[key] for key in BESIDE_LIVE if key in shown}
    return ChallengeView(run.id, run.kind, run.starts_at, run.ends_at, live, run.until, named, boon=run.boon, **beside)


def _look(room: Room, run: Run) -> None:
    """A challenge's view may go over all who take part, so it is asked on each tick and never for a tap."""
    room.told.live = msgspec.to_builtins(room.mechanics.run(run.kind, "view")) or {}
