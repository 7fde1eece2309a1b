"""The next right thing to do. The panel's large button offers it, and the autopilot does it."""

from ...wire.challenges import NextChallenge, RevealChallenge, StartChallenge
from ...wire.commands import MIN_K, Begin, NextScene, NextStep, Reset, SetMultiplier
from ..challenges import weaving
from ..hooks.hooks import WAIT, Hooks, Suggestion
from ..room import Room
from ..story import lobby, owl
from ..story.goals import goal_at
from ..story.pace import WARM_UP_SAMPLES, eta_ms
from ..story.schedule import act_budget_ms

STALLED_MS, GIVEN_UP_MS = 30_000, 60_000
STALLED_K = 0.5
FAIR_TRY_MS, DRAGGING_MS, LONGEST_MS = 60_000, 240_000, 420_000
OVERTIME, GRACE_MS = 1.5, 20_000


def suggest(room: Room) -> Suggestion:
    run = room.round.run
    if run and run.waits and not room.round.paused:
        if run.until:
            return Suggestion("next", NextChallenge(run.id), run.until)
        return Suggestion("reveal", RevealChallenge(run.id, run.stage), run.ends_at)
    if room.is_over and not run:
        return Suggestion("restart", Reset(room.round.number))
    if room.progress.leaving or room.is_paused:
        return WAIT
    if lobby.holds(room):
        return Suggestion("begin", Begin(room.round.number)) if room.present else WAIT
    if first := next(filter(None, room.mechanics.each_playing(Hooks.interject).values()), None):
        return first
    usual = _for_the_act(room)
    kind = weaving.due(room, leaving=isinstance(usual.command, NextScene | NextStep))
    return start_challenge(room, kind) if kind else usual


def _for_the_act(room: Room) -> Suggestion:
    progress, budget_ms = room.progress, act_budget_ms(room)
    if progress.ready:
        return _move_on(room, force=False)
    if own := next(filter(None, room.mechanics.each_playing(Hooks.suggest, budget_ms).values()), None):
        return own
    if budget_ms is None:
        return _help(room)
    return force_if(room, progress.played_ms > budget_ms * OVERTIME + GRACE_MS)


def start_challenge(room: Room, kind: str) -> Suggestion:
    key = f"woven {room.round.number}.{room.record.challenges_started}"
    command = StartChallenge(kind, key, wait=room.mechanics.challenges[kind].led)
    return Suggestion("challenge", command, owl.talking_until(room))


def force_if(room: Room, stuck: bool) -> Suggestion:
    return _move_on(room, force=True) if stuck else WAIT


def still_ms(room: Room) -> int:
    """For how long the goal has not moved. A goal of nothing cannot stall."""
    return room.progress.played_ms - room.rate.gained_at if room.goal.need else 0


def _move_on(room: Room, *, force: bool) -> Suggestion:
    progress, quiet_at = room.progress, owl.talking_until(room)
    if progress.step is None:
        return Suggestion("scene", NextScene(progress.scene, force), quiet_at)
    return Suggestion("step", NextStep(progress.step + 1, force), quiet_at)


def _help(room: Room) -> Suggestion:
    """With no length to steer by: halve the goal of a crowd that is slow, and move on one that has stopped."""
    played_ms, stalled = room.progress.played_ms, still_ms(room) > STALLED_MS
    if played_ms - room.progress.helped_at_ms < STALLED_MS:
        return WAIT
    # An eased k lasts all evening, so a lull must not flatten the goals that come after it.
    k = max(STALLED_K if stalled else MIN_K, round(room.record.host.k / 2, 2))
    if (stalled or _is_slow(room)) and _would_ease(room, k):
        return Suggestion("ease", SetMultiplier(k))
    return force_if(room, still_ms(room) > GIVEN_UP_MS or played_ms > LONGEST_MS)


def _is_slow(room: Room) -> bool:
    # A goal that has just begun has no rate yet.
    if room.progress.played_ms < FAIR_TRY_MS or room.rate.samples < WARM_UP_SAMPLES:
        return False
    return eta_ms(room, room.goal) > max(STALLED_MS, DRAGGING_MS - room.progress.played_ms)


def _would_ease(room: Room, k: float) -> bool:
    """A goal need not follow `k`."""
    return k < room.record.host.k and goal_at(room, k) != room.goal
