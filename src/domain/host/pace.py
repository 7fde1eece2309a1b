"""Measuring the crowd's real rate, and steering `k` so that each goal ends on time."""

import math

from ..budget import LONGEST_DICE_MS, opening_k, part_budget_ms
from ..phase import Phase
from ..room import Rate, Room
from ..verdict import consult
from ..wire.commands import MAX_K, MIN_K, SetPace
from ..wire.views import Goal

SAMPLE_MS = 2000
SETTING_OUT_MS = 10_000
WARM_UP_SAMPLES = 2
MEMORY_SAMPLES = 8
CLOSING_MS = 5000  # the owl's words after a goal is met
CLOSE_ENOUGH = 0.12  # of the time left: chasing less than this makes every progress bar twitch
NEARLY_THERE = 0.9  # past this a goal is never moved away from the crowd
_NUDGES = (1, 0.93, 1.07, 0.85, 1.18, 0.7, 1.4)


def set_pace(room: Room, _caller: str | None, command: SetPace) -> None:
    host = room.core.host
    if command.minutes != host.pace:
        host.pace = command.minutes
        host.k = opening_k(command.minutes) if command.minutes else 1.0


def eta_ms(room: Room, goal: Goal) -> float:
    """How long a goal will take at the rate last measured; infinite if it is not moving."""
    rates = room.rate.per_s
    if len(rates) != len(_bars(goal)):
        return math.inf
    work = [(max(0, bar.need - bar.done) + bar.after, rate) for bar, rate in zip(_bars(goal), rates, strict=True)]
    return max((1000 * left / rate if rate > 0 else math.inf) if left else 0 for left, rate in work)


def tick(room: Room) -> None:
    rate, goal, elapsed_ms = room.rate, room.goal, room.part.elapsed_ms
    key = (room.round.number, room.part.scene, room.part.step, goal.key)
    if key != rate.key or len(rate.done) != len(_bars(goal)):
        room.rate = Rate(key, elapsed_ms, elapsed_ms, done=_done(goal), per_s=(0.0,) * len(_bars(goal)))
        if room.phase is Phase.DICE and elapsed_ms < SAMPLE_MS and (budget_ms := part_budget_ms(room)):
            room.core.host.k = budget_ms / LONGEST_DICE_MS  # their time does not grow in step with the evening's
        return
    passed_ms = elapsed_ms - rate.sampled_at
    if passed_ms < SAMPLE_MS:
        return

    gains = [max(0, done - before) * 1000 / passed_ms for done, before in zip(_done(goal), rate.done, strict=True)]
    # Neither the walk to the first mug nor a goal that was rescaled from outside says anything of the crowd.
    setting_out = elapsed_ms <= SETTING_OUT_MS and not all(rate.done)
    if not setting_out and rate.limits in (None, room.limits):
        rate.samples += 1
        weight = 1 / min(rate.samples, MEMORY_SAMPLES)
        rate.per_s = tuple(old + (new - old) * weight for old, new in zip(rate.per_s, gains, strict=True))
    if any(gains):
        rate.gained_at = elapsed_ms
    if rate.samples >= WARM_UP_SAMPLES and not room.part.ready:
        _steer(room)
    verdict = consult(room, room.core.host.k)
    rate.sampled_at, rate.done, rate.limits = elapsed_ms, _done(verdict.goal), verdict.limits


def _steer(room: Room) -> None:
    """Try a few multipliers on the policy itself, so that pacing works under any policy."""
    budget_ms, host, goal = part_budget_ms(room), room.core.host, room.goal
    if not budget_ms or goal.need <= 1:
        return
    left_ms = max(SAMPLE_MS, budget_ms - CLOSING_MS - room.part.elapsed_ms)
    late_ms = eta_ms(room, goal) - left_ms
    if abs(late_ms) <= max(SAMPLE_MS, left_ms * CLOSE_ENOUGH):
        return
    if late_ms == math.inf:
        if room.part.elapsed_ms > budget_ms / 2:
            host.k = _nudged(host.k, min(_NUDGES))
        return
    nearly_there = all(bar.done >= bar.need * NEARLY_THERE for bar in _bars(goal))
    may_rise = not nearly_there and room.phase is not Phase.DICE  # a run of luck is not a rate
    choices = [_nudged(host.k, nudge) for nudge in _NUDGES if nudge <= 1 or may_rise]
    # Small goals move in whole steps, so a tie goes the way that k has to travel.
    choices.sort(reverse=late_ms < 0)
    host.k = min(choices, key=lambda k: abs(eta_ms(room, consult(room, k).goal) - left_ms))


def _nudged(k: float, nudge: float) -> float:
    return round(min(max(k * nudge, MIN_K), MAX_K), 2)


def _bars(goal: Goal) -> tuple[Goal, ...]:
    return (goal, goal.also) if goal.also else (goal,)


def _done(goal: Goal) -> tuple[int, ...]:
    return tuple(bar.done for bar in _bars(goal))
