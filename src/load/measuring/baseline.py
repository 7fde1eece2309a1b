"""Comparing a run with an earlier one."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from ...application.errors import StartupError
from .summary import Comparison, Latency, LoadSummary

NOISE_MS = 5  # two runs of one build differ by this much
LEAST_SAMPLES = {"p50": 10, "p95": 100, "p99": 500}  # with fewer, a handful of calls decide the percentile


def read_baseline(path: Path) -> LoadSummary:
    try:
        baseline = msgspec.json.decode(path.read_bytes(), type=LoadSummary)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise StartupError(f"--baseline {path} is not a report from `hellowin load --json`: {error}") from error
    if baseline.replies is None:
        raise StartupError(f"--baseline {path} is of a run that measured nothing")
    return baseline


def compare(summary: LoadSummary, baseline: LoadSummary, share: float) -> None:
    """Add the comparisons to the summary, and fail it for each figure that is worse by more than `share`."""
    summary.baseline = list(_latencies(summary, baseline, share))
    if _same_demand(summary, baseline):
        before, now = (round(run.calls / (run.seconds or 1), 1) for run in (baseline, summary))
        summary.baseline.append(Comparison("calls a second", before, now, now < before * (1 - share)))
    else:
        summary.warnings.append("The baseline asked for another load than this run, so the two may not be comparable.")
    if min(it.replies.samples if it.replies else 0 for it in (summary, baseline)) < LEAST_SAMPLES["p99"]:
        summary.warnings.append(f"No p99 is compared with the baseline: that takes {LEAST_SAMPLES['p99']} calls a run.")
    summary.judge({f"baseline: {it.figure}": _regression(it, share) for it in summary.baseline})
    if not summary.baseline:
        summary.judge({"baseline": "the run and the baseline have too few calls to compare"})


def _same_demand(summary: LoadSummary, baseline: LoadSummary) -> bool:
    if (
        summary.load
        and baseline.load
        and abs(summary.load.asked_per_s - baseline.load.asked_per_s) > summary.players / 10
    ):
        return False
    return summary.players == baseline.players


def _latencies(summary: LoadSummary, baseline: LoadSummary, share: float) -> Iterator[Comparison]:
    earlier = _times_of(baseline)
    for name, times in _times_of(summary).items():
        for figure, least in LEAST_SAMPLES.items():
            if times and (old := earlier.get(name)) and min(old.samples, times.samples) >= least:
                before, now = getattr(old, f"{figure}_ms"), getattr(times, f"{figure}_ms")
                yield Comparison(f"{figure} of {name} (ms)", before, now, now - before > max(NOISE_MS, before * share))


def _times_of(run: LoadSummary) -> dict[str, Latency | None]:
    methods = {name: method.replies for name, method in run.methods.items()}
    return {**run.timings, **methods} | {"replies": run.replies, "seeing others": run.seen}


def _regression(comparison: Comparison, share: float) -> str | None:
    change = f"from {comparison.baseline:g} in the baseline to {comparison.now:g}"
    return f"{comparison.figure} went {change}, beyond --max-regression {share:g}" if comparison.regressed else None
