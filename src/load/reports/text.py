"""A run in words and tables, which the terminal and the HTML page share."""

from collections.abc import Sequence

from ..measuring.summary import CapacityFigures, Latency, LoadFigures, LoadSummary

LATENCY_COLUMNS = ("p50", "p95", "p99", "max")
LOAD_COLUMNS = ("seconds", "asked/s", "reached/s", "share")

Rows = Sequence[tuple[str, ...]]
"""A table whose first row is its heading."""


def headline(summary: LoadSummary) -> str:
    scenes = f" ({', '.join(summary.scenes)})" if summary.scenes else ""
    where = f"in {len(summary.urls)} rooms" if len(summary.urls) > 1 else f"on {summary.url}"
    return f"{summary.joined:,} of {summary.players:,} players, {summary.seconds:g} s {where}{scenes}"


def tables(summary: LoadSummary) -> list[Rows]:
    """Those that have something to show."""
    times = {"Replies": summary.replies, "Seeing others": summary.seen}
    if summary.storm:
        times["Back from the storm"] = summary.storm.returns
    stages = summary.stages if len(summary.stages) > 1 else []
    every: list[Rows] = [
        [("ms", *LATENCY_COLUMNS, "samples")]
        + [(name, *_times(it), f"{it.samples if it else 0:,}") for name, it in (times | summary.timings).items()],
        [("Method", *LATENCY_COLUMNS, "calls", "refused")]
        + [
            (name, *_times(it.replies), f"{it.calls:,}", _by_reason(it.refused)) for name, it in summary.methods.items()
        ],
        [("Scene", *LOAD_COLUMNS)] + [(name, *_load(it)) for name, it in summary.load_by_scene.items()],
        [("Stage", *LOAD_COLUMNS, "p99")]
        + [(f"{it.players:,} players", *_load(it.load), _times(it.replies)[2]) for it in stages],
        [("Check", "passed", "failed")]
        + [(name, f"{it.passed:,}", f"{it.failed:,}") for name, it in summary.checks.items()],
        [("Compared", "baseline", "this run", "")]
        + [(it.figure, f"{it.baseline:,g}", f"{it.now:,g}", "worse" * it.regressed) for it in summary.baseline],
        [("Crowd tried", "p99", "verdict")]
        + [
            (f"{it.players:,} players", f"{it.p99_ms:,g}" if it.p99_ms else "-", "fail" if it.failures else "pass")
            for it in (summary.capacity.trials if summary.capacity else [])
        ],
    ]
    return [rows for rows in every if len(rows) > 1]


def facts(summary: LoadSummary) -> list[tuple[str, str]]:
    traffic, generator, load, server = summary.traffic, summary.generator, summary.load, summary.server
    rate = f"; {load.reached_per_s:,.1f} a second, of {load.asked_per_s:,.1f} asked for" if load else ""
    found = [
        ("Joining", f"{summary.join_s:g} s; turned away: {_by_reason(summary.turned_away)}"),
        ("Calls", f"{summary.calls:,}{rate}"),
        ("Refused", _by_reason(summary.refused)),
        ("Drops", _by_reason(summary.drops)),
        ("Per phone", f"{_kb(traffic.bytes_per_s)}/s, {_kb(traffic.worst_10s_bytes_per_s)}/s in the worst 10 s"),
        ("Snapshots", f"{traffic.snapshots:g} per phone, up to {_kb(traffic.largest_snapshot_bytes)}"),
        ("Generator", f"{generator.cpu:.0%} of a core, {generator.late_p99_ms:g} ms late at p99"),
    ]
    if server:
        peaks = f"up to {server.memory_mb:,} MB and {server.loop_lag_ms:g} ms of loop lag"
        found.append(("Server", f"{server.cpu:.0%} of a core, {peaks}"))
    for it in summary.recovery:
        took = "never" if it.seconds is None else f"{it.seconds:g} s"
        found.append(("Recovery", f"{took} after {it.after}, counted from second {it.at_s:g}"))
    if summary.capacity:
        found.append(("Capacity", _capacity(summary.capacity)))
    return found


def verdict(summary: LoadSummary) -> str:
    return "PASS" if summary.passed else f"FAIL: {'; '.join(summary.failures)}"


def as_text(summary: LoadSummary) -> str:
    listed = "\n".join(f"{name:<14}{value}" for name, value in facts(summary))
    closing = "\n".join([*summary.warnings, verdict(summary)])
    return "\n\n".join([headline(summary), *map(_aligned, tables(summary)), listed, closing])


def _aligned(rows: Rows) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        name.ljust(max(first, 14))
        + "".join(cell.rjust(max(width, 8) + 2) for cell, width in zip(cells, widths, strict=True)).rstrip()
        for name, *cells in rows
    )


def _capacity(capacity: CapacityFigures) -> str:
    ending = f"The {capacity.gave_out} gave out" if capacity.gave_out else "Neither side gave out"
    return f"{capacity.players:,} players. {ending} ({capacity.reason})"


def _times(times: Latency | None) -> list[str]:
    return [f"{getattr(times, f'{column}_ms'):,.1f}" if times else "-" for column in LATENCY_COLUMNS]


def _load(load: LoadFigures) -> list[str]:
    share = f"{load.reached_per_s / load.asked_per_s:.0%}" if load.asked_per_s else "-"
    return [f"{load.seconds:g}", f"{load.asked_per_s:,.1f}", f"{load.reached_per_s:,.1f}", share]


def _by_reason(counts: dict[str, int]) -> str:
    return ", ".join(f"{reason} ({count:,})" for reason, count in counts.items()) or "none"


def _kb(size: int) -> str:
    return f"{size / 1000:.2f} KB"
