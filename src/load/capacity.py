"""The search for the largest crowd that passes."""

from collections.abc import Callable
from typing import Literal

from ..application.errors import StartupError
from .measuring.summary import CapacityFigures, CapacityTrial, LoadSummary
from .measuring.verdict import CHECK, LOAD
from .run import TooFewDescriptors

PRECISION = 0.1

Ending = tuple[Literal["server", "generator"] | None, str]


def find_capacity(attempt: Callable[[int], LoadSummary], first: int, least: int, most: int) -> LoadSummary:
    """Double the crowd until it fails, then halve the gap. Gives the best run that passed, or else the last."""
    runs: list[LoadSummary] = []
    passed, failed, players = least - 1, None, min(first, most)
    ending: Ending = None, f"the search stops at --max-players {most}"
    cut_short = False
    while players > passed:
        try:
            runs.append(run := attempt(players))
        except StartupError as error:
            if not runs:
                raise
            if not isinstance(error, TooFewDescriptors):
                cut_short, ending = True, (None, f"at {players:,} players: {error}")
                break
            failed, ending = players, ("generator", str(error))
        else:
            if run.passed:
                passed = players
            else:
                failed, ending = players, _blame(run)
                if cut_short := ending[0] is None:
                    break
        if failed is None:
            players = min(players * 2, most)
        elif failed - passed > passed * PRECISION:
            players = (passed + failed) // 2
        else:
            break
    best = next((run for run in reversed(runs) if run.passed), runs[-1])
    trials = [CapacityTrial(run.players, run.replies.p99_ms if run.replies else None, run.failures) for run in runs]
    best.capacity = CapacityFigures(best.players if best.passed else 0, *ending, trials)
    best.interrupted = runs[-1].interrupted
    if cut_short and best.passed:
        best.judge({"capacity": f"the search was cut short {ending[1]}"})
    return best


def _blame(run: LoadSummary) -> Ending:
    """A crowd that had little to do, or that failed only the scenario's own checks, says nothing of capacity."""
    reason = f"at {run.players:,} players: {'; '.join(run.failures)}"
    failed = [name for name, failure in run.criteria.items() if failure]
    if run.interrupted or all(name == LOAD or name.startswith(CHECK) for name in failed):
        return None, reason
    return "generator" if run.generator.bottleneck else "server", reason
