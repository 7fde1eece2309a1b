"""The next right thing to do. The panel's large button offers it, and the autopilot does it."""

from typing import Literal, NamedTuple

from ..budget import part_budget_ms
from ..mechanics import owl
from ..phase import Phase
from ..room import Room
from ..verdict import consult
from ..wire.base import Command
from ..wire.commands import MIN_K, NextScene, NextStep, OwlRoll, Reset, SetMultiplier
from .pace import WARM_UP_SAMPLES, eta_ms

LOBBY_MS = 90_000
DICE_MS, OWL_ROLLS_MS = 40_000, 10_000
RIDDLE_MS = 150_000
STALLED_MS, GIVEN_UP_MS = 30_000, 60_000
STALLED_K = 0.5
FAIR_TRY_MS, DRAGGING_MS, LONGEST_MS = 60_000, 240_000, 420_000
OVERTIME, GRACE_MS = 1.5, 20_000


class Lead(NamedTuple):
    key: Literal["wait", "scene", "step", "owl-roll", "ease", "restart"]
    command: Command | None = None
    not_before: int = 0


_WAIT = Lead("wait")


def next_lead(room: Room) -> Lead:
    part, phase, budget_ms = room.part, room.phase, part_budget_ms(room)
    if phase is Phase.DAWN:
        return Lead("restart", Reset(room.round.number))
    if part.leaving or room.round.paused:
        return _WAIT
    if part.ready:
        return _move_on(room, force=False)
    if phase is Phase.DICE and not room.round.dice_won:
        return Lead("owl-roll", OwlRoll(), owl.talking_until(room)) if _dice_drag(room, budget_ms) else _WAIT
    if budget_ms is None:
        return _help(room)
    return _force_if(room, part.played_ms > budget_ms * OVERTIME + GRACE_MS)


def _move_on(room: Room, *, force: bool) -> Lead:
    part, quiet_at = room.part, owl.talking_until(room)
    if part.step is None:
        return Lead("scene", NextScene(part.scene, force), quiet_at)
    return Lead("step", NextStep(part.step + 1, force), quiet_at)


def _dice_drag(room: Room, budget_ms: int | None) -> bool:
    """The owl does not take the win from a crowd that is on course for it."""
    elapsed_ms, round_ = room.part.played_ms, room.round
    patience_ms = DICE_MS if budget_ms is None else budget_ms - OWL_ROLLS_MS
    on_course = elapsed_ms * room.limits.limits.dice < round_.sixes * patience_ms * 2
    return elapsed_ms >= patience_ms and (round_.owl_rolls > 0 or not on_course)


def _help(room: Room) -> Lead:
    """With no pace to steer by: halve the goal of a crowd that is slow, and move on one that has stopped."""
    part, elapsed_ms = room.part, room.part.played_ms
    still_ms = elapsed_ms - room.rate.gained_at if room.goal.need else 0  # a goal of nothing cannot stall
    stalled = still_ms > STALLED_MS
    if room.phase is Phase.BOSS and not part.boss_awake:
        return _force_if(room, elapsed_ms > RIDDLE_MS)
    if room.phase is Phase.BAR:
        return _force_if(room, elapsed_ms > (LOBBY_MS if stalled else DRAGGING_MS))
    if elapsed_ms - part.helped_at_ms < STALLED_MS:
        return _WAIT
    # An eased k lasts all evening, so a lull must not flatten the goals that come after it.
    k = max(STALLED_K if stalled else MIN_K, round(room.core.host.k / 2, 2))
    if (stalled or _is_slow(room)) and _would_ease(room, k):
        return Lead("ease", SetMultiplier(k))
    return _force_if(room, still_ms > GIVEN_UP_MS or elapsed_ms > LONGEST_MS)


def _is_slow(room: Room) -> bool:
    # A goal that has just begun, such as the bonfire's, has no rate yet.
    if room.part.played_ms < FAIR_TRY_MS or room.rate.samples < WARM_UP_SAMPLES:
        return False
    return eta_ms(room, room.goal) > max(STALLED_MS, DRAGGING_MS - room.part.played_ms)


def _would_ease(room: Room, k: float) -> bool:
    """A policy's goal need not follow `k`."""
    return k < room.core.host.k and consult(room, k).goal != room.goal


def _force_if(room: Room, stuck: bool) -> Lead:
    return _move_on(room, force=True) if stuck else _WAIT
