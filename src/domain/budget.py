"""With a pace set, how much of the evening each scene and step may take."""

from .owl_lines import LINE_MS
from .phase import CUTSCENES, STEPS, Phase, phase_of
from .room import Room

MINUTE_MS = 60_000
NATURAL_MINUTES = 15  # about how long an evening takes at k = 1
LEAST_SHARE = 0.5  # of its usual time, however late the evening is running
# Pacing only ever lowers a goal, so each opens at what a very fast crowd would need.
_HEADROOM = {Phase.PATCH: 2, Phase.CIRCLE: 2, Phase.CURSED: 2.5, Phase.BOSS: 5}
DICE_SHARE, LONGEST_DICE_MS = 0.1, 50_000  # pure luck is no better for lasting longer
_WEIGHTS = {Phase.BAR: 9, Phase.PATCH: 48, Phase.CIRCLE: 8, Phase.CURSED: 14, Phase.BOSS: 12}


def opening_k(room: Room) -> float:
    """The multiplier with which a paced part begins."""
    if room.phase is Phase.DICE:
        return (part_budget_ms(room) or 0) / LONGEST_DICE_MS  # their time does not grow in step with the evening's
    return round(
        (room.core.host.pace or 0) / NATURAL_MINUTES * (_HEADROOM.get(room.phase, 1) if room.part.scene else 1), 2
    )


def part_budget_ms(room: Room) -> int | None:
    """This part's share of what earlier parts have left."""
    minutes, tuning, part = room.core.host.pace, room.tuning, room.part
    if minutes is None:
        return None
    evening = [*(phase_of(tuning, scene, None) for scene in range(tuning.final_scene)), *STEPS]
    ahead = evening[part.scene + (part.step or 0) :]
    whole_ms = minutes * MINUTE_MS
    if ahead[0] not in _WEIGHTS:
        return _fixed_ms(ahead[0], whole_ms)

    def share_ms(phases: list[Phase], time_ms: int) -> float:
        def weight(phase: Phase) -> float:
            return _WEIGHTS.get(phase, 0) / evening.count(phase)

        free_ms = time_ms - sum(_fixed_ms(phase, whole_ms) for phase in phases)
        return free_ms * weight(ahead[0]) / sum(map(weight, phases))

    usual_ms = share_ms(evening, whole_ms)
    # Parts that were forced or ended early must not swell the rest.
    return round(min(max(share_ms(ahead, whole_ms - room.round.spent_ms), usual_ms * LEAST_SHARE), usual_ms * 2))


def spent_on_part_ms(room: Room) -> int:
    """The first scene is also the lobby, so waiting there for guests is not charged to the evening."""
    played_ms = room.part.played_ms
    return played_ms if room.part.scene else min(played_ms, part_budget_ms(room) or 0)


def evening_left_ms(room: Room) -> int | None:
    minutes = room.core.host.pace
    if minutes is None or room.phase is Phase.DAWN:
        return None
    return max(0, minutes * MINUTE_MS - room.round.spent_ms - spent_on_part_ms(room))


def _fixed_ms(phase: Phase, whole_ms: int) -> int:
    if phase is Phase.DICE:
        return min(round(whole_ms * DICE_SHARE), LONGEST_DICE_MS)
    return LINE_MS[phase.value] if phase in CUTSCENES else 0
