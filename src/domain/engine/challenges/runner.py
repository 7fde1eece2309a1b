"""One challenge at a time: its introduction, its play and its result."""

from contextlib import suppress

import msgspec

from ...wire.base import Refused
from ...wire.challenges import ChallengeView, NextChallenge, RevealChallenge, SkipChallenge, StartChallenge
from ...wire.parts import TopRow
from ..host.next_action import suggest
from ..players import scores
from ..records import Run
from ..room import Room
from . import villain, weaving

INTRO_MS, RESULT_MS = 6000, 6000
GRACE_MS = 1000  # the result waits so long for taps that are on their way
RETURN_MS = 3000  # after the server has been away, so much is played again while the phones reconnect
BESIDE_LIVE = ("text", "options", "picture")  # keys of a challenge's view that are fields of `ChallengeView` itself
STAGE_LEAD_MS = 200  # so that a phone whose clock is a little slow does not count down to a later stage


def start(room: Room, _caller: str | None, command: StartChallenge) -> None:
    """It may take the place of a result that is waiting."""
    kinds, before = room.mechanics.challenges, room.round.run
    if command.kind not in kinds:
        raise Refused("bad request", detail=f"`kind` is one of: {', '.join(kinds)}")
    if (before and not (before.waits and before.until)) or room.progress.leaving:
        raise Refused("not now")
    starts_at, kind = room.now + INTRO_MS, kinds[command.kind]
    run = kind.run = Run(room.record.challenges_started + 1, kind.name, starts_at, starts_at + kind.play_ms, room.now)
    run.heads, run.waits = len(room.present), command.wait
    try:
        room.mechanics.run(kind.name, "begin", command)
    except Refused:
        if before:
            kinds[before.kind].run = before
        raise
    close(room)
    room.round.run, room.record.challenges_started, room.delta.urgent = run, run.id, True
    room.progress.begun |= kind.name in room.act.mechanics
    weaving.note_start(room, kind.name)
    _look(room, run)


def reveal(room: Room, _caller: str | None, command: RevealChallenge) -> None:
    run = room.round.run
    if run and run.id == command.challenge and not run.until and command.stage in (None, run.stage):
        now = clock(room, run)
        run.starts_at, run.ends_at = min(run.starts_at, now - 1), min(run.ends_at, now)
        _finish(room, run)
        _look(room, run)


def go_on(room: Room, _caller: str | None, command: NextChallenge) -> None:
    run = room.round.run
    if run and run.id == command.challenge:
        if not run.until:
            raise Refused("not now")
        _go_on(room, run)


def pause(room: Room, *, on: bool) -> None:
    run = room.round.run
    if run and on:
        run.paused_at = clock(room, run)
    elif run and run.paused_at:
        paused_ms, run.paused_at = room.now - run.paused_at, None
        _put_off(room, run, paused_ms)


def clock(room: Room, run: Run) -> int:
    return run.paused_at or room.now


def skip(room: Room, _caller: str | None, command: SkipChallenge) -> None:
    run = room.round.run
    if run and run.id == command.challenge:
        close(room)
    elif run is None and command.challenge is None:
        offered = suggest(room).command
        if isinstance(offered, StartChallenge):
            weaving.pass_over(room, offered.kind)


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
    now = clock(room, run)
    if run.until is None and now > run.ends_at + GRACE_MS:
        _finish(room, run)
    elif run.until is None and not run.paused_at:
        room.mechanics.run(run.kind, "tick")
    elif run.until and now >= run.until and not run.paused_at and (room.record.host.auto or not run.waits):
        _go_on(room, run)
        return
    _look(room, run)  # during the result too, so that a name which the host removes leaves it


def postpone(room: Room, away_ms: int) -> None:
    """The server has been away until now, and the challenge has waited for it."""
    if (run := room.round.run) and not run.paused_at:
        left_at = room.now - away_ms
        _put_off(room, run, away_ms + (min(RETURN_MS, left_at - run.began_at) if left_at < run.ends_at else 0))


def view_of(room: Room) -> ChallengeView | None:
    run, players, shown = room.round.run, room.players, room.told.live
    if run is None:
        return None
    named = [TopRow(player, players[player].name, figure) for player, figure in run.named if player in players]
    live = {key: value for key, value in shown.items() if key not in BESIDE_LIVE}
    beside = {key: shown[key] for key in BESIDE_LIVE if key in shown}
    beside |= {"boon": run.boon, "waits": run.waits, "paused_at": run.paused_at, "stage": run.stage}
    return ChallengeView(run.id, run.kind, run.starts_at, run.ends_at, live, run.until, named, **beside)


def _finish(room: Room, run: Run) -> None:
    now, room.delta.urgent = clock(room, run), True
    if ms := room.mechanics.run(run.kind, "next_stage"):
        run.stage, run.starts_at, run.ends_at = run.stage + 1, now - STAGE_LEAD_MS, now + ms
        return
    run.until = now + RESULT_MS
    room.mechanics.run(run.kind, "finish")
    villain.score(room, run)
    if not room.mechanics.challenges[run.kind].planned:  # such a kind has many runs, and counts them itself
        for player in room.notes:
            scores.add_count(room, player, "challenges", 1)


def _go_on(room: Room, run: Run) -> None:
    """The next of a series starts at once, so that the screens do not go back to the act in between."""
    close(room)
    if kind := run.follows or (run.waits and weaving.has_sequel(room, run) and run.kind):
        with suppress(Refused):
            start(room, None, StartChallenge(kind, "follows", wait=run.waits))
    elif run.waits and run.ends_act:
        room.progress.leaving = True


def _put_off(room: Room, run: Run, ms: int) -> None:
    run.began_at, run.starts_at, run.ends_at = run.began_at + ms, run.starts_at + ms, run.ends_at + ms
    run.until, run.back_at, room.delta.urgent = run.until and run.until + ms, room.now, True
    _look(room, run)


def _look(room: Room, run: Run) -> None:
    """A challenge's view may go over all who take part, so it is asked on each tick and never for a tap."""
    room.told.live = msgspec.to_builtins(room.mechanics.run(run.kind, "view")) or {}
