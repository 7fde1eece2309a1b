"""A run's figures and its verdict. `--json` prints this as it stands."""

from statistics import fmean

from msgspec import Struct

from .histogram import Histogram
from .plan import Limits
from .run import Run
from .sightings import Mismatch, time_clicks
from .tally import Second, Watch

WINDOW_S = 10
BUSY_CPU, LATE_MS = 0.9, 50


class Latency(Struct):
    samples: int
    p50_ms: float
    p95_ms: float
    p99_ms: float
    max_ms: float


class Traffic(Struct):
    """What one phone receives, snapshots apart."""

    bytes_per_s: int
    worst_10s_bytes_per_s: int
    snapshots: float
    largest_snapshot_bytes: int


class Generator(Struct):
    """The busiest process's share of a core, and how late turns were taken."""

    cpu: float
    late_p99_ms: float
    bottleneck: bool


class Summary(Struct):
    url: str
    players: int
    joined: int
    join_s: float
    seconds: float
    scenes: list[str]
    calls: int
    replies: Latency | None
    seen: Latency | None
    longest_wait_ms: float
    refused: dict[str, int]
    turned_away: dict[str, int]
    drops: dict[str, int]
    traffic: Traffic
    generator: Generator
    interrupted: bool
    warnings: list[str] = []
    failures: list[str] = []
    passed: bool = False


def summarise(run: Run, limits: Limits) -> Summary:
    plan, tally = run.plan, run.tally
    mismatch = time_clicks(tally, run.opening)
    whole = tally.overall(since=plan.warm_up_s)
    played = [tally.seconds[number] for number in range(plan.warm_up_s, int(tally.played_s + 0.5))]
    summary = Summary(
        url=plan.url,
        players=plan.players,
        joined=tally.joined,
        join_s=round(min(plan.ramp_s, tally.played_s) or run.join_s, 1),
        seconds=round(max(0, tally.played_s - plan.warm_up_s), 1),
        scenes=list(dict.fromkeys(second.place for second in played if second.place)),
        calls=whole.calls,
        replies=_latency(whole.replies),
        seen=_latency(whole.seen),
        longest_wait_ms=round(max(whole.replies.max_ms, whole.probes.max_ms), 1),
        refused=dict(whole.refused.most_common()),
        turned_away=dict(tally.turned_away.most_common()),
        drops=dict(tally.drops.most_common()),
        traffic=_traffic(tally.watches, plan.warm_up_s, tally.played_s),
        generator=_generator(played, whole.lag),
        interrupted=run.interrupted,
    )
    summary.warnings, summary.failures = _warnings(summary, mismatch), _failures(summary, mismatch, limits)
    summary.passed = not summary.failures
    return summary


def _latency(times: Histogram) -> Latency | None:
    figures = (*(times.percentile(percent) for percent in (50, 95, 99)), times.max_ms)
    return Latency(len(times), *(round(ms, 1) for ms in figures)) if times else None


def _traffic(watches: list[Watch], first: int, played_s: float) -> Traffic:
    """A watcher that was there for under ten seconds has those for its window."""
    means, worst = [], 0.0
    for watch in watches:
        seconds = [watch.bytes_by_second[number] for number in range(max(first, int(watch.since)), int(played_s))]
        if seconds:
            means.append(fmean(seconds))
            windows = (seconds[start : start + WINDOW_S] for start in range(max(1, len(seconds) - WINDOW_S + 1)))
            worst = max(worst, *map(fmean, windows))
    snapshots = [size for watch in watches for size in watch.snapshot_bytes]
    each = len(snapshots) / max(1, len(watches))
    return Traffic(round(fmean(means or [0])), round(worst), round(each, 1), max(snapshots, default=0))


def _generator(played: list[Second], lag: Histogram) -> Generator:
    cpu, late_ms = fmean([max(second.cpu.values()) for second in played if second.cpu] or [0]), lag.percentile(99)
    return Generator(round(cpu, 2), round(late_ms, 1), bottleneck=cpu > BUSY_CPU or late_ms > LATE_MS)


def _warnings(summary: Summary, mismatch: Mismatch) -> list[str]:
    generator, warnings = summary.generator, []
    if generator.bottleneck:
        warnings.append(
            f"The generator was a bottleneck: it used {generator.cpu:.0%} of a core and ran"
            f" {generator.late_p99_ms:g} ms late at p99, which counts against the server."
            " Give it a core of its own, or more --processes."
        )
    if mismatch.foreign:
        warnings.append(
            f"The room counted {mismatch.foreign:,} clicks that this run cannot account for,"
            " so clicks are left out of the times for seeing others."
        )
    return warnings


def _failures(summary: Summary, mismatch: Mismatch, limits: Limits) -> list[str]:
    refused, drops = sum(summary.refused.values()), sum(summary.drops.values())
    share, unanswered = refused / max(1, summary.calls), summary.refused.get("unanswered", 0)
    checks = [
        (summary.interrupted, "the run was interrupted"),
        (summary.replies is None, "nothing was measured"),
        (summary.joined < summary.players, f"{summary.players - summary.joined:,} players did not join"),
        (drops, f"{drops:,} connections dropped"),
        (unanswered, f"{unanswered:,} calls were never answered"),
        (mismatch.unseen, f"{mismatch.unseen:,} clicks were acknowledged and never shown"),
        *(
            (times.p99_ms > limits.p99_ms, f"p99 of {name} is {times.p99_ms:g} ms, over --p99-ms {limits.p99_ms:g}")
            for name, times in (("replies", summary.replies), ("seeing others", summary.seen))
            if times
        ),
        (
            summary.longest_wait_ms > limits.max_ms,
            f"one call waited {summary.longest_wait_ms:g} ms, over --max-ms {limits.max_ms:g}",
        ),
        (share > limits.refused, f"{share:.1%} of calls were refused, over --max-refused {limits.refused:g}"),
    ]
    return [reason for failed, reason in checks if failed]
