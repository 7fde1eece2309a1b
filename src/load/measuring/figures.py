"""From a run's measurements to its summary."""

import math
from collections.abc import Iterable
from statistics import fmean

from ..planning.thresholds import Thresholds
from ..run import LoadRun
from .histogram import Histogram
from .measurements import Measurements, PeriodStats, SceneStats, WatchLog
from .recovery import recoveries
from .sightings import time_clicks
from .summary import (
    CheckFigures,
    GeneratorLoad,
    Latency,
    LoadFigures,
    LoadSummary,
    MethodFigures,
    PhoneTraffic,
    SecondFigures,
    ServerLoad,
    StageFigures,
    StormFigures,
)
from .verdict import criteria_for, warnings_for

WINDOW_S = 10
BUSY_CPU, LATE_MS = 0.9, 50


def summarise(run: LoadRun, thresholds: Thresholds) -> LoadSummary:
    plan, measured = run.plan, run.measured
    mismatch = time_clicks(measured, run.found)
    whole = measured.overall(since=plan.warm_up_s)
    calls, timeline = whole.all_methods(), _timeline(run)
    judged = timeline[plan.warm_up_s :]
    summary = LoadSummary(
        url=plan.urls[0],
        urls=list(plan.urls),
        players=plan.players,
        joined=measured.joined,
        join_s=round(min(plan.shape.ramp_s, measured.played_s) or run.join_s, 1),
        seconds=round(max(0, measured.played_s - plan.warm_up_s), 1),
        scenes=[name for name, scene in whole.scenes.items() if scene.seconds],
        load=_load(whole.scenes.values()),
        load_by_scene={name: _load([scene]) for name, scene in whole.scenes.items() if scene.seconds},
        calls=calls.calls,
        replies=_latency(calls.replies),
        seen=_latency(whole.seen),
        longest_wait_ms=round(max(calls.replies.max_ms, whole.probes.max_ms), 1),
        refused=dict(calls.refused.most_common()),
        methods={
            name: MethodFigures(it.calls, dict(it.refused.most_common()), _latency(it.replies))
            for name, it in sorted(whole.methods.items(), key=lambda named: -named[1].calls)
        },
        timings={name: latency for name, times in whole.timings.items() if (latency := _latency(times))},
        checks=_checks(measured),
        stages=_stages(run),
        storm=StormFigures(measured.stormed, _latency(measured.returns)) if plan.storm else None,
        recovery=recoveries(plan, measured, thresholds.p99_ms),
        turned_away=dict(measured.turned_away.most_common()),
        drops=dict(measured.drops.most_common()),
        unseen_clicks=mismatch.unseen,
        traffic=_traffic(measured.watches, plan.warm_up_s, measured.played_s),
        generator=_generator(judged, whole.lag),
        server=_server([second.server for second in judged if second.server]),
        interrupted=run.interrupted,
        timeline=timeline,
    )
    summary.warnings = warnings_for(summary, mismatch.foreign, run.server.problem)
    summary.judge(criteria_for(summary, plan, thresholds))
    return summary


def _latency(times: Histogram) -> Latency | None:
    figures = (*(times.percentile(percent) for percent in (50, 95, 99)), times.max_ms)
    return Latency(len(times), *(round(ms, 1) for ms in figures)) if times else None


def _load(scenes: Iterable[SceneStats]) -> LoadFigures:
    whole = SceneStats()
    for scene in scenes:
        whole.merge(scene)
    seconds = whole.seconds or math.inf
    return LoadFigures(round(whole.seconds, 1), round(whole.asked / seconds, 2), round(whole.sent / seconds, 2))


def _checks(measured: Measurements) -> dict[str, CheckFigures]:
    counts = measured.checks
    return {
        name: CheckFigures(counts[name, True], counts[name, False], measured.messages.get(name, ""))
        for name, _held in counts
    }


def _stages(run: LoadRun) -> list[StageFigures]:
    stages = []
    for span in run.plan.shape.spans():
        stats = run.measured.over(range(max(run.plan.warm_up_s, math.ceil(span.start)), math.ceil(span.end)))
        stages.append(StageFigures(span.players, _load(stats.scenes.values()), _latency(stats.all_methods().replies)))
    return stages


def _timeline(run: LoadRun) -> list[SecondFigures]:
    measured, server = run.measured, run.server.by_second(run.began_at or 0)

    def figures(number: int, second: PeriodStats) -> SecondFigures:
        calls = second.all_methods()
        received = [log.bytes_by_second[number] for log in measured.watches if log.since - 1 < number < log.left_at]
        return SecondFigures(
            scene=second.scene,
            players=sum(second.players.values()) if second.players else None,
            asked=round(second.asked, 1),
            calls=calls.calls,
            refused=calls.refused.total(),
            replies=_latency(calls.replies),
            seen=_latency(second.seen),
            bytes_per_phone=round(fmean(received or [0])),
            generator_cpu=round(max(second.cpu.values()), 2) if second.cpu else None,
            generator_late_ms=round(second.lag.max_ms, 1),
            server=server.get(number),
        )

    return [figures(number, measured.seconds[number]) for number in range(math.ceil(measured.played_s))]


def _traffic(logs: list[WatchLog], first: int, played_s: float) -> PhoneTraffic:
    """A watcher that was there for under ten seconds has those for its window."""
    means, worst = [], 0.0
    for log in logs:
        stay = range(max(first, int(log.since)), int(min(played_s, log.left_at)))
        if seconds := [log.bytes_by_second[number] for number in stay]:
            means.append(fmean(seconds))
            windows = (seconds[start : start + WINDOW_S] for start in range(max(1, len(seconds) - WINDOW_S + 1)))
            worst = max(worst, *map(fmean, windows))
    snapshots = [size for log in logs for size in log.snapshot_bytes]
    each = len(snapshots) / max(1, len(logs))
    return PhoneTraffic(round(fmean(means or [0])), round(worst), round(each, 1), max(snapshots, default=0))


def _generator(seconds: list[SecondFigures], lag: Histogram) -> GeneratorLoad:
    cpu = fmean([it.generator_cpu for it in seconds if it.generator_cpu is not None] or [0])
    late_ms = lag.percentile(99)
    return GeneratorLoad(round(cpu, 2), round(late_ms, 1), bottleneck=cpu > BUSY_CPU or late_ms > LATE_MS)


def _server(seconds: list[ServerLoad]) -> ServerLoad | None:
    if not seconds:
        return None
    cpu = round(fmean(it.cpu for it in seconds), 2)
    return ServerLoad(cpu, max(it.memory_mb for it in seconds), max(it.loop_lag_ms for it in seconds))
