"""Judging a run's figures. A criterion has a name that stays the same from run to run, and a failure or None."""

from ..planning.plan import LoadPlan
from ..planning.thresholds import NamedLimit, Thresholds
from .summary import Latency, LoadSummary

LOAD, CHECK = "load reached", "check: "

Criteria = dict[str, str | None]


def criteria_for(summary: LoadSummary, plan: LoadPlan, limits: Thresholds) -> Criteria:
    missing, drops = summary.players - summary.joined, sum(summary.drops.values())
    share, unanswered = _refused_share(summary.refused, summary.calls), summary.refused.get("unanswered", 0)
    unseen, waited_ms = summary.unseen_clicks, summary.longest_wait_ms
    return {
        "ran to the end": _if(summary.interrupted, "the run was interrupted"),
        "measured something": _if(summary.replies is None, "nothing was measured"),
        "everyone joined": _if(missing > 0, f"{missing:,} players did not join"),
        "no drops": _if(drops, f"{drops:,} connections dropped"),
        "every call answered": _if(unanswered, f"{unanswered:,} calls were never answered"),
        "every click shown": _if(unseen, f"{unseen:,} clicks were acknowledged and never shown"),
        LOAD: _too_little_load(summary, plan, limits.min_load),
        "p99 of replies": _too_slow("replies", summary.replies, limits.p99_ms),
        "p99 of seeing others": _too_slow("seeing others", summary.seen, limits.p99_ms),
        "longest wait": _if(
            waited_ms > limits.max_ms, f"one call waited {waited_ms:g} ms, over --max-ms {limits.max_ms:g}"
        ),
        "refusals": _if(
            share > limits.refused, f"{share:.1%} of calls were refused, over --max-refused {limits.refused:g}"
        ),
        **{f"limit {it.name}:{it.figure}": _over_named_limit(summary, it) for it in limits.named},
        **{
            f"recovery at {it.at_s:g} s": _if(it.seconds is None, f"the server did not recover after {it.after}")
            for it in summary.recovery
        },
        **{
            CHECK + name: _if(it.failed, f"{name} failed {it.failed:,} times{it.message and f' ({it.message})'}")
            for name, it in summary.checks.items()
        },
    }


def warnings_for(summary: LoadSummary, foreign_clicks: int, metrics_problem: str | None) -> list[str]:
    generator, warnings = summary.generator, []
    if generator.bottleneck:
        warnings.append(
            f"The generator was a bottleneck: it used {generator.cpu:.0%} of a core and ran"
            f" {generator.late_p99_ms:g} ms late at p99, which counts against the server."
            " Give it a core of its own, or more --processes."
        )
    if foreign_clicks:
        warnings.append(
            f"The room counted {foreign_clicks:,} clicks that this run cannot account for,"
            " so clicks are left out of the times for seeing others."
        )
    if metrics_problem:
        warnings.append(f"The server's metrics could not be read: {metrics_problem}")
    return warnings


def _if(failed: object, failure: str) -> str | None:
    return failure if failed else None


def _refused_share(refused: dict[str, int], calls: int) -> float:
    return sum(refused.values()) / max(1, calls)


def _too_slow(name: str, times: Latency | None, most_ms: float) -> str | None:
    p99_ms = times.p99_ms if times else 0
    return _if(p99_ms > most_ms, f"p99 of {name} is {p99_ms:g} ms, over --p99-ms {most_ms:g}")


def _too_little_load(summary: LoadSummary, plan: LoadPlan, least: float) -> str | None:
    load, scenes = summary.load, summary.load_by_scene
    if load is None or load.reached_per_s >= load.asked_per_s * least:
        return None
    worst = max(scenes, key=lambda name: (scenes[name].asked_per_s - scenes[name].reached_per_s) * scenes[name].seconds)
    if summary.joined < summary.players or summary.drops:
        why = "bots were not connected"
    elif plan.scenario:
        why = "the scenario let most turns pass without a call"
    else:
        why = f"bots have little to do in the scene '{worst}'"
        why += "" if plan.seeks_load else ", and --drive alone would keep to the busy scenes"
    return (
        f"the load reached was {load.reached_per_s:,g} calls a second of the {load.asked_per_s:,g} asked for,"
        f" under --min-load {least:g}: {why}"
    )


def _over_named_limit(summary: LoadSummary, limit: NamedLimit) -> str | None:
    name, figure, most = limit
    method = summary.methods.get(name)
    times = method.replies if method else summary.timings.get(name)
    if figure == "refused" and method:
        share = _refused_share(method.refused, method.calls)
        return _if(share > most, f"{share:.1%} of {name} calls were refused, over its limit of {most:g}")
    if figure == "refused" or times is None:
        return f"--limit {name}:{figure} had nothing to measure"
    ms = getattr(times, f"{figure}_ms")
    return _if(ms > most, f"{figure} of {name} is {ms:g} ms, over its limit of {most:g}")
