"""The next right thing to do. The panel's large button offers it, and the autopilot does it."""

from typing import Literal, NamedTuple

from ..budget import part_budget_ms
from ..mechanics import owl
from ..phase import Phase
from ..room import Room
from ..wire.base import Command
from ..wire.commands import MIN_K, NextScene, NextStep, OwlRoll, Reset, SetMultiplier
from .pace import eta_ms

LOBBY_MS = 90_000
DICE_MS, OWL_ROLLS_MS = 60_000, 10_000
RIDDLE_MS = 150_000
STALLED_MS = 30_000
DRAGGING_MS = 240_000
HELP_EVERY_MS = 20_000
OVERTIME = 1.5


class Lead(NamedTuple):
    key: Literal["wait", "scene", "step", "owl-roll", "ease", "restart"]
    command: Command | None = None
    not_before: int = 0


def next_lead(room: Room) -> Lead:
    part, phase, budget_ms = room.part, room.phase, part_budget_ms(room)
    if phase is Phase.DAWN:
        return Lead("restart", Reset(room.round.number))
    if part.leaving or room.round.paused:
        return Lead("wait")
    if part.ready:
        return _move_on(room, force=False)
    if phase is Phase.DICE and not room.round.dice_won:
        dragging = part.elapsed_ms >= (DICE_MS if budget_ms is None else budget_ms - OWL_ROLLS_MS)
        return Lead("owl-roll", OwlRoll(), owl.talking_until(room)) if dragging else Lead("wait")
    if not _is_stuck(room, budget_ms):
        return Lead("wait")
    k = room.core.host.k
    if k > MIN_K and budget_ms is None and room.goal.need > 1 and phase is not Phase.BAR:
        return Lead("ease", SetMultiplier(max(MIN_K, round(k / 2, 2))))
    return _move_on(room, force=True)


def _move_on(room: Room, *, force: bool) -> Lead:
    part, quiet_at = room.part, owl.talking_until(room)
    if part.step is None:
        return Lead("scene", NextScene(part.scene, force), quiet_at)
    return Lead("step", NextStep(part.step + 1, force), quiet_at)


def _is_stuck(room: Room, budget_ms: int | None) -> bool:
    part, elapsed_ms = room.part, room.part.elapsed_ms
    if budget_ms is not None:
        return elapsed_ms > budget_ms * OVERTIME + HELP_EVERY_MS
    if room.phase is Phase.BOSS and not part.boss_awake:
        return elapsed_ms > RIDDLE_MS
    if elapsed_ms - part.helped_at_ms < HELP_EVERY_MS:
        return False
    stalled = elapsed_ms - room.rate.gained_at > STALLED_MS
    if room.phase is Phase.BAR:
        return elapsed_ms > LOBBY_MS and (stalled or elapsed_ms > DRAGGING_MS)
    return stalled or (elapsed_ms > STALLED_MS and elapsed_ms + eta_ms(room, room.goal) > DRAGGING_MS * OVERTIME)
