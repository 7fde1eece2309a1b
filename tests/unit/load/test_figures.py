from collections import Counter

import pytest

from hellowin.client import Reply, events
from hellowin.entrypoints.load.histogram import Histogram
from hellowin.entrypoints.load.meter import Meter
from hellowin.entrypoints.load.minds import Pacer
from hellowin.entrypoints.load.page import as_html
from hellowin.entrypoints.load.plan import Limits, Opening, Plan
from hellowin.entrypoints.load.run import Run
from hellowin.entrypoints.load.summary import summarise
from hellowin.entrypoints.load.tally import Tally, Watch
from hellowin.entrypoints.load.text import as_text

LIMITS = Limits(p99_ms=500, max_ms=1500, refused=0.1)


class StoppedClock(Meter):
    at = 0.0

    def now(self):
        return self.at


def healthy_run(seconds=20, **plan):
    """Two players, and a hundred replies a second that each take 10 ms."""
    run = Run(Plan("here", 2, seconds, **plan), Opening(round=1, total=100, magic_word=[]))
    run.tally.joined, run.tally.played_s = 2, seconds
    for number in range(seconds):
        second = run.tally.seconds[number]
        second.calls, second.cpu = 100, {0: 0.2}
        for _ in range(100):
            second.replies.add(10)
    return run


def watching(run, *sightings, since=0):
    watch = Watch(since=since, until=run.tally.played_s)
    for at, total in sightings:
        watch.shown_at[1].append(at)
        watch.totals[1].append(total)
    run.tally.watches.append(watch)
    return watch


def test_percentiles_are_close_and_the_maximum_is_exact():
    halves = Histogram(), Histogram()
    for ms in range(1, 1001):
        halves[ms % 2].add(ms)
    times = Histogram(halves)
    assert [times.percentile(percent) for percent in (50, 95, 99)] == pytest.approx([500, 950, 990], rel=0.005)
    assert (len(times), times.max_ms) == (1000, 1000)


def test_latency_counts_from_when_the_action_was_due():
    meter = StoppedClock()
    meter.at = 3.25
    meter.answered("click", 1.0, 1, Reply(True))
    assert meter.tally.seconds[1].replies.max_ms == 2250


def test_a_bot_that_waited_for_a_reply_counts_the_turns_it_missed():
    meter = StoppedClock()
    meter.at = 2.1
    meter.held_up(since=0, period_s=0.5)
    missed = meter.tally.overall().replies
    assert (len(missed), missed.max_ms) == (4, pytest.approx(1600))


async def test_turns_that_the_generator_is_late_for_are_still_taken_with_their_due_times():
    meter, taken = StoppedClock(), []
    pacer = Pacer(meter)
    pacer.add(lambda due: taken.append(due) or due + 0.5, first_due=0)
    meter.at = 9
    await pacer.run(until=2)
    assert taken == [0, 0.5, 1, 1.5]


def test_only_counted_clicks_are_expected_on_other_phones():
    meter = StoppedClock()
    for due, reply in enumerate([Reply(True), Reply(False, "locked"), Reply(True, None, {"counted": False})]):
        meter.answered("click", due, 1, reply)
    assert list(meter.tally.clicks[1]) == [0]
    assert meter.tally.overall().refused == {"locked": 1}


def test_a_watcher_times_others_actions_and_not_its_own():
    meter = StoppedClock()
    meter.sent("ada", "drink", 1.0)
    meter.sent("watcher", "drink", 0.0)
    meter.at = 1.25
    for player in ("ada", "watcher", "stranger"):
        meter.saw("watcher", events.Drank(player))
    seen = meter.tally.overall().seen
    assert (len(seen), seen.max_ms) == (1, 250)


def test_a_click_is_seen_when_the_total_first_includes_it():
    run, other_process = healthy_run(), Tally()
    run.tally.clicks[1].extend([1.0, 3.0])
    other_process.clicks[1].append(2.0)
    run.tally.merge(other_process)
    watching(run, (1.1, 101), (3.2, 103))
    seen = summarise(run, LIMITS).seen
    assert (seen.samples, seen.p50_ms, seen.max_ms) == (3, pytest.approx(200, rel=0.01), 1200)


def test_a_latecomer_does_not_time_clicks_from_before_it_came():
    run = healthy_run()
    run.tally.clicks[1].extend([1.0, 1.0])
    watching(run, (1.1, 102))
    watching(run, (9, 102), since=9)
    assert summarise(run, LIMITS).seen.max_ms == 100


def test_other_people_s_clicks_cannot_flatter_the_times():
    run = healthy_run()
    run.tally.clicks[1].append(1.0)
    watching(run, (0.5, 150))
    summary = summarise(run, LIMITS)
    assert summary.seen is None
    assert "49 clicks that this run cannot account for" in summary.warnings[0]


def test_traffic_gives_the_mean_and_the_worst_ten_seconds_with_snapshots_apart():
    run = healthy_run()
    watch = watching(run)
    watch.bytes_by_second = Counter({second: 3000 if 5 <= second < 15 else 1000 for second in range(20)})
    watch.snapshot_bytes = [30_000, 20_000]
    traffic = summarise(run, LIMITS).traffic
    assert (traffic.bytes_per_s, traffic.worst_10s_bytes_per_s) == (2000, 3000)
    assert (traffic.snapshots, traffic.largest_snapshot_bytes) == (2, 30_000)


def test_a_healthy_run_passes_without_warnings():
    summary = summarise(healthy_run(), LIMITS)
    assert (summary.passed, summary.warnings) == (True, [])
    assert as_text(summary).endswith("PASS")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda run: run.tally.seconds.clear(), "nothing was measured"),
        (lambda run: run.tally.drops.update(["connection lost"]), "connections dropped"),
        (lambda run: setattr(run.tally, "joined", 1), "did not join"),
        (lambda run: setattr(run, "interrupted", True), "interrupted"),
        (lambda run: run.tally.seconds[3].refused.update(busy=201), "--max-refused"),
        (lambda run: run.tally.seconds[3].refused.update(unanswered=1), "never answered"),
        (lambda run: [run.tally.seconds[3].replies.add(600) for _ in range(30)], "p99 of replies"),
        (lambda run: run.tally.seconds[3].seen.add(600), "p99 of seeing others"),
        (lambda run: run.tally.seconds[3].replies.add(2000), "--max-ms"),
        (lambda run: run.tally.seconds[3].probes.add(2000), "--max-ms"),
        (lambda run: (run.tally.clicks[1].append(19.9), watching(run)), "never shown"),
    ],
)
def test_each_fault_alone_fails_the_run(spoil, reason):
    run = healthy_run()
    spoil(run)
    summary = summarise(run, LIMITS)
    assert not summary.passed
    assert [reason in failure for failure in summary.failures] == [True]


def test_the_warm_up_is_not_judged():
    run = healthy_run(warm_up_s=2)
    run.tally.seconds[1].replies.add(9000)
    assert summarise(run, LIMITS).passed


@pytest.mark.parametrize(("cpu", "late_ms"), [(0.97, 1), (0.3, 200)])
def test_a_busy_or_late_generator_owns_up(cpu, late_ms):
    run = healthy_run()
    for second in run.tally.seconds.values():
        second.cpu[1] = cpu
        second.lag.add(late_ms)
    assert "generator was a bottleneck" in as_text(summarise(run, LIMITS))


@pytest.mark.parametrize("seconds", [0, 20])
def test_the_page_needs_nothing_else_and_keeps_the_server_s_words_as_text(seconds):
    run = healthy_run(seconds)
    run.tally.seconds[0].refused["<script>alert(1)</script>"] = 1
    run.tally.seconds[0].place = "<img src=x>"
    page = as_html(summarise(run, LIMITS), run.tally)
    assert "&lt;script&gt;" in page
    assert not any(text in page for text in ("<script", "<img", "<link", "http"))
    assert page.count("<svg") == 6
