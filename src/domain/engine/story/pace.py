"""Measuring the crowd's real rate, and lowering `k` so that each goal ends on time. A bar never moves backwards."""

import math

from ...wire.commands import MIN_K, SetPace
from ...wire.parts import Goal
from ..room import GoalRate, Room
from .goals import goal_at, scale_at
from .schedule import act_budget_ms, opening_k

SAMPLE_MS = 2000
SETTING_OUT_MS = 10_000
WARM_UP_SAMPLES = 2
MEMORY_SAMPLES = 8
CLOSING_MS = 5000  # the owl's words after a goal is met
CLOSE_ENOUGH = 0.12  # of the time left: chasing less than this makes every progress bar twitch
_NUDGES = (0.7, 0.85, 0.93, 1)


def set_pace(room: Room, _caller: str | None, command: SetPace) -> None:
    host = room.record.host
    if command.minutes != host.pace:
        host.pace = command.minutes
        host.k = opening_k(room) if command.minutes else 1.0


def eta_ms(room: Room, goal: Goal) -> float:
    """How long a goal will take at the rate last measured; infinite if it is not moving."""
    rates = room.rate.per_s
    if len(rates) != len(_bars(goal)):
        return math.inf
    work = [(max(0, bar.need - bar.done) + bar.after, rate) for bar, rate in zip(_bars(goal), rates, strict=True)]
    return max((1000 * left / rate if rate > 0 else math.inf) if left else 0 for left, rate in work)


def tick(room: Room) -> None:
    rate, goal, elapsed_ms = room.rate, room.goal, room.progress.played_ms
    key = (room.round.number, room.progress.index, goal.key)
    if key != rate.key or len(rate.done) != len(_bars(goal)):
        room.rate = GoalRate(key, elapsed_ms, elapsed_ms, done=_done(goal), per_s=(0.0,) * len(_bars(goal)))
        return
    passed_ms = elapsed_ms - rate.sampled_at
    if passed_ms < SAMPLE_MS:
        return

    gains = [max(0, done - before) * 1000 / passed_ms for done, before in zip(_done(goal), rate.done, strict=True)]
    # Neither the walk to the first step nor a goal that was rescaled from outside says anything of the crowd.
    setting_out = elapsed_ms <= SETTING_OUT_MS and not all(rate.done)
    if not setting_out and rate.limits in (None, room.scale.limits):
        rate.samples += 1
        weight = 1 / min(rate.samples, MEMORY_SAMPLES)
        rate.per_s = tuple(old + (new - old) * weight for old, new in zip(rate.per_s, gains, strict=True))
    if any(gains):
        rate.gained_at = elapsed_ms
    if rate.samples >= WARM_UP_SAMPLES and not room.progress.ready:
        _steer(room)
    k = room.record.host.k
    rate.sampled_at, rate.done, rate.limits = elapsed_ms, _done(goal_at(room, k)), scale_at(room, k).limits


def _steer(room: Room) -> None:
    """Try a few multipliers on the goal itself, so that pacing works under any policy."""
    budget_ms, host, goal = act_budget_ms(room), room.record.host, room.goal
    if not budget_ms or goal.need <= 1:
        return
    played_ms = room.progress.played_ms
    left_ms = max(SAMPLE_MS, budget_ms - CLOSING_MS - played_ms)
    # A cut cannot be taken back, so early on it leaves room for a crowd that is still warming up.
    allowed_ms = left_ms * max(1, 2 - 2 * played_ms / budget_ms)
    late_ms = eta_ms(room, goal) - allowed_ms
    if late_ms == math.inf:
        if played_ms > budget_ms / 2:
            host.k = _nudged(host.k, min(_NUDGES))
    elif late_ms > max(SAMPLE_MS, left_ms * CLOSE_ENOUGH):
        # Small goals move in whole steps, so a tie goes to the lower k.
        choices = [_nudged(host.k, nudge) for nudge in _NUDGES]
        host.k = min(choices, key=lambda k: abs(eta_ms(room, goal_at(room, k)) - allowed_ms))


def _nudged(k: float, nudge: float) -> float:
    return round(max(k * nudge, MIN_K), 2)


def _bars(goal: Goal) -> tuple[Goal, ...]:
    return (goal, goal.also) if goal.also else (goal,)


def _done(goal: Goal) -> tuple[int, ...]:
    return tuple(bar.done for bar in _bars(goal))
