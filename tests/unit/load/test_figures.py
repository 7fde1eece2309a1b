from collections import Counter

import pytest

from hellowin.client import Reply, events
from hellowin.load.crowd.recorder import Recorder, TimedCall
from hellowin.load.crowd.routines import TurnScheduler
from hellowin.load.measuring.figures import summarise
from hellowin.load.measuring.histogram import Histogram
from hellowin.load.measuring.measurements import Measurements
from hellowin.load.planning.plan import RoomAtStart
from hellowin.load.reports.page import as_html
from hellowin.load.reports.text import as_text
from tests.unit.load.runs import LIMITS, healthy_run, watching


class StoppedClock(Recorder):
    at = 0.0

    def now(self):
        return self.at


def test_percentiles_are_close_and_the_maximum_is_exact():
    halves = Histogram(), Histogram()
    for ms in range(1, 1001):
        halves[ms % 2].add(ms)
    times = Histogram(halves)
    assert [times.percentile(percent) for percent in (50, 95, 99)] == pytest.approx([500, 950, 990], rel=0.005)
    assert (len(times), times.max_ms) == (1000, 1000)


def test_latency_counts_from_when_the_action_was_due():
    recorder = StoppedClock()
    recorder.at = 3.25
    recorder.answered(TimedCall("click", 1.0, 0, 1), Reply(True))
    assert recorder.measured.seconds[1].methods["click"].replies.max_ms == 2250


def test_a_bot_that_waited_for_a_reply_counts_the_turns_it_missed():
    recorder = StoppedClock()
    recorder.at = 2.1
    recorder.held_up("click", since=0, period_s=0.5)
    missed = recorder.measured.overall().all_methods().replies
    assert (len(missed), missed.max_ms) == (4, pytest.approx(1600))


async def test_turns_that_the_generator_is_late_for_are_still_taken_with_their_due_times():
    recorder, taken = StoppedClock(), []
    scheduler = TurnScheduler(recorder)
    scheduler.add(lambda due: taken.append(due) or due + 0.5, first_due=0)
    recorder.at = 9
    await scheduler.run(until=2)
    assert taken == [0, 0.5, 1, 1.5]


def test_only_counted_clicks_are_expected_on_other_phones():
    recorder = StoppedClock()
    for due, reply in enumerate([Reply(True), Reply(False, "locked"), Reply(True, None, {"counted": False})]):
        recorder.answered(TimedCall("click", due, 0, 1), reply)
    assert list(recorder.measured.clicks[0, 1]) == [0]
    assert recorder.measured.overall().all_methods().refused == {"locked": 1}


def test_a_watcher_times_others_actions_and_not_its_own():
    recorder = StoppedClock()
    recorder.sent(TimedCall("drink", 1.0, 0, 1), "ada", "bar")
    recorder.sent(TimedCall("drink", 0.0, 0, 1), "watcher", "bar")
    recorder.at = 1.25
    for player in ("ada", "watcher", "stranger"):
        recorder.saw("watcher", events.Drank(player))
    seen = recorder.measured.overall().seen
    assert (len(seen), seen.max_ms) == (1, 250)


def test_a_click_is_seen_when_the_total_first_includes_it():
    run, other_process = healthy_run(), Measurements()
    run.measured.clicks[0, 1].extend([1.0, 3.0])
    other_process.clicks[0, 1].append(2.0)
    run.measured.merge(other_process)
    watching(run, (1.1, 101), (3.2, 103))
    seen = summarise(run, LIMITS).seen
    assert (seen.samples, seen.p50_ms, seen.max_ms) == (3, pytest.approx(200, rel=0.01), 1200)


def test_a_latecomer_does_not_time_clicks_from_before_it_came():
    run = healthy_run()
    run.measured.clicks[0, 1].extend([1.0, 1.0])
    watching(run, (1.1, 102))
    watching(run, (9, 102), since=9)
    assert summarise(run, LIMITS).seen.max_ms == 100


def test_other_people_s_clicks_cannot_flatter_the_times():
    run = healthy_run()
    run.measured.clicks[0, 1].append(1.0)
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
        (lambda run: run.measured.seconds.clear(), "nothing was measured"),
        (lambda run: run.measured.drops.update(["connection lost"]), "connections dropped"),
        (lambda run: setattr(run.measured, "joined", 1), "did not join"),
        (lambda run: setattr(run, "interrupted", True), "interrupted"),
        (lambda run: run.measured.seconds[3].methods["click"].refused.update(busy=201), "--max-refused"),
        (lambda run: run.measured.seconds[3].methods["click"].refused.update(unanswered=1), "never answered"),
        (lambda run: [run.measured.seconds[3].methods["click"].replies.add(600) for _ in range(30)], "p99 of replies"),
        (lambda run: run.measured.seconds[3].seen.add(600), "p99 of seeing others"),
        (lambda run: run.measured.seconds[3].methods["click"].replies.add(2000), "--max-ms"),
        (lambda run: run.measured.seconds[3].probes.add(2000), "--max-ms"),
        (lambda run: (run.measured.clicks[0, 1].append(19.9), watching(run)), "never shown"),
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
    run.measured.seconds[1].methods["click"].replies.add(9000)
    assert summarise(run, LIMITS).passed


@pytest.mark.parametrize(("cpu", "late_ms"), [(0.97, 1), (0.3, 200)])
def test_a_busy_or_late_generator_owns_up(cpu, late_ms):
    run = healthy_run()
    for second in run.measured.seconds.values():
        second.cpu[1] = cpu
        second.lag.add(late_ms)
    assert "generator was a bottleneck" in as_text(summarise(run, LIMITS))


@pytest.mark.parametrize("seconds", [0, 20])
def test_the_page_needs_nothing_else_and_keeps_the_server_s_words_as_text(seconds):
    run = healthy_run(seconds)
    run.measured.seconds[0].methods["click"].refused["<script>alert(1)</script>"] = 1
    run.measured.seconds[0].scenes["<img src=x>"].seconds = 2
    page = as_html(summarise(run, LIMITS))
    assert "&lt;script&gt;" in page
    assert not any(text in page for text in ("<script", "<img", "<link", "http"))
    assert page.count("<svg") == 6


def test_a_watcher_that_left_neither_times_later_clicks_nor_misses_them():
    run = healthy_run()
    run.measured.clicks[0, 1].extend([1.0, 4.9, 8.0, 8.0])
    watching(run, (1.1, 101)).left_at = 5
    watching(run, (1.1, 101), (5.0, 102), (8.1, 104))
    summary = summarise(run, LIMITS)
    assert (summary.passed, summary.seen.max_ms) == (True, 100)


def test_each_room_s_clicks_are_timed_against_its_own_total():
    run = healthy_run()
    run.found.append(RoomAtStart(round=1, total=0, words=[]))
    run.measured.clicks[0, 1].append(1.0)
    run.measured.clicks[1, 1].append(1.0)
    watching(run, (1.1, 101))
    watching(run, (1.3, 1)).room = 1
    seen = summarise(run, LIMITS).seen
    assert (seen.samples, seen.max_ms) == (2, 300)
