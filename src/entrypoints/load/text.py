"""A run in words: the progress line and the closing report."""

import sys
import time

import click

from .run import Run
from .summary import Latency, Summary

PROGRESS_S = 1
LATENCY_COLUMNS = ("p50", "p95", "p99", "max", "samples")


class Progress:
    """A line a second on stderr, about the last second whose replies should all be in."""

    def __init__(self) -> None:
        self._next_at = time.monotonic() + PROGRESS_S
        self._in_place = sys.stderr.isatty()

    def show(self, run: Run) -> None:
        now = time.monotonic()
        if now >= self._next_at:
            self._next_at = now + PROGRESS_S
            line = _progress_line(run, now)
            click.echo(f"\r\x1b[K{line}" if self._in_place else line, nl=not self._in_place, err=True)

    def clear(self) -> None:
        if self._in_place:
            click.echo("\r\x1b[K", nl=False, err=True)


def _progress_line(run: Run, now: float) -> str:
    plan, tally = run.plan, run.tally
    at = -1 if run.began_at is None else int(now - run.began_at)
    if at < 2:
        return f"{tally.joined:,} of {plan.players:,} players joined"
    if at > plan.length_s or run.interrupted:
        return "waiting for the last replies"
    second = tally.seconds[at - 2]
    replies = f"p99 {second.replies.percentile(99):.0f} ms" if second.replies else "no replies"
    return (
        f"{at}/{plan.length_s:g} s  {second.place}  {sum(second.players.values()):,} players  {second.calls:,} calls/s"
        f"  {replies}  {second.refused.total():,} refused  {tally.drops.total():,} drops"
    )


def headline(summary: Summary) -> str:
    scenes = f" ({', '.join(summary.scenes)})" if summary.scenes else ""
    return f"{summary.joined:,} of {summary.players:,} players, {summary.seconds:g} s on {summary.url}{scenes}"


def latency_rows(summary: Summary) -> list[tuple[str, list[str]]]:
    def cells(times: Latency | None) -> list[str]:
        if times is None:
            return ["-", "-", "-", "-", "0"]
        return [
            *(f"{ms:,.1f}" for ms in (times.p50_ms, times.p95_ms, times.p99_ms, times.max_ms)),
            f"{times.samples:,}",
        ]

    return [("Replies", cells(summary.replies)), ("Seeing others", cells(summary.seen))]


def facts(summary: Summary) -> list[tuple[str, str]]:
    traffic, generator = summary.traffic, summary.generator
    rate = f", {summary.calls / summary.seconds:,.0f} a second" if summary.seconds else ""
    return [
        ("Joining", f"{summary.join_s:g} s; turned away: {_by_reason(summary.turned_away)}"),
        ("Calls", f"{summary.calls:,}{rate}"),
        ("Refused", _by_reason(summary.refused)),
        ("Drops", _by_reason(summary.drops)),
        ("Per phone", f"{_kb(traffic.bytes_per_s)}/s, {_kb(traffic.worst_10s_bytes_per_s)}/s in the worst 10 s"),
        ("Snapshots", f"{traffic.snapshots:g} per phone, up to {_kb(traffic.largest_snapshot_bytes)}"),
        ("Generator", f"{generator.cpu:.0%} of a core, {generator.late_p99_ms:g} ms late at p99"),
    ]


def verdict(summary: Summary) -> str:
    return "PASS" if summary.passed else f"FAIL: {'; '.join(summary.failures)}"


def as_text(summary: Summary) -> str:
    table = [("ms", LATENCY_COLUMNS), *latency_rows(summary)]
    return "\n".join(
        [
            headline(summary),
            "",
            *(f"{name:<14}{''.join(f'{cell:>10}' for cell in cells)}" for name, cells in table),
            "",
            *(f"{name:<14}{value}" for name, value in facts(summary)),
            "",
            *summary.warnings,
            verdict(summary),
        ]
    )


def _by_reason(counts: dict[str, int]) -> str:
    return ", ".join(f"{reason} ({count:,})" for reason, count in counts.items()) or "none"


def _kb(size: int) -> str:
    return f"{size / 1000:.2f} KB"
