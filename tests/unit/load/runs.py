"""Made-up load runs, for tests of what is reported about them."""

from hellowin.load.measuring.measurements import SceneStats, WatchLog
from hellowin.load.planning.plan import LoadPlan, RoomAtStart
from hellowin.load.planning.shape import CrowdShape, LoadStage
from hellowin.load.planning.thresholds import Thresholds
from hellowin.load.run import LoadRun

LIMITS = Thresholds(p99_ms=500, max_ms=1500, refused=0.1, min_load=0.25)


def shape_of(*stages, ramp_s=0):
    return CrowdShape(tuple(LoadStage(*stage) for stage in stages), ramp_s)


def healthy_run(seconds=20, *, players=2, ms=10, shape=None, **plan):
    """A hundred clicks a second, as asked for, whose replies each take `ms`."""
    shape = shape or shape_of((players, seconds))
    run = LoadRun(LoadPlan(("here",), shape, **plan), [RoomAtStart(round=1, total=100, words=[])])
    run.measured.joined, run.measured.played_s, run.measured.ended_s = shape.peak, seconds, seconds
    for number in range(seconds):
        run.measured.seconds[number].cpu = {0: 0.2}
        run.measured.seconds[number].scenes["day"] = SceneStats(seconds=1, asked=100, sent=100)
        answer(run, number, "click", 100, ms)
    return run


def answer(run, second, method, calls, ms):
    stats = run.measured.seconds[second].methods[method]
    stats.calls += calls
    for _ in range(calls):
        stats.replies.add(ms)
    return stats


def watching(run, *sightings, since=0):
    log = WatchLog(since=since)
    for at, total in sightings:
        log.shown_at[1].append(at)
        log.totals[1].append(total)
    run.measured.watches.append(log)
    return log
