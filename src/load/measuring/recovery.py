"""How long the server took to be well again after a storm, or after a crowd had shrunk."""

import math

from ..planning.plan import LoadPlan
from .measurements import Measurements
from .summary import RecoveryFigures


def recoveries(plan: LoadPlan, measured: Measurements, p99_ms: float) -> list[RecoveryFigures]:
    """Each is judged until the next stage begins. A storm's is not over before its last bot is back."""
    found = []
    for span in plan.shape.spans():
        end = min(span.end, measured.played_s)
        if 0 < span.players < span.before and span.start < end:
            seconds = _until_well(measured, span.start, end, p99_ms)
            found.append(RecoveryFigures(f"{span.before:,} players", span.start, seconds))
        if plan.storm and measured.stormed and span.start <= (at := plan.storm.back_at_s) < span.end:
            seconds = _until_well(measured, at, end, p99_ms)
            if seconds is not None:
                all_back = len(measured.returns) == measured.stormed
                seconds = max(seconds, round(measured.returns.max_ms / 1000, 2)) if all_back else None
            found.append(RecoveryFigures("the storm", at, seconds))
    return found


def _until_well(measured: Measurements, start: float, end: float, p99_ms: float) -> float | None:
    """The time to the end of the last second whose p99 was over the limit. None if that was the last of all."""
    for number in reversed(range(int(start), math.ceil(end))):
        second = measured.seconds[number]
        if max(times.percentile(99) for times in (second.all_methods().replies, second.seen, second.probes)) > p99_ms:
            return round(number + 1 - start, 2) if number + 1 < end else None
    return 0
