from dataclasses import replace
from xml.etree import ElementTree

import msgspec
import pytest

from hellowin.application.errors import StartupError
from hellowin.load.measuring.baseline import compare, read_baseline
from hellowin.load.measuring.figures import summarise
from hellowin.load.measuring.measurements import SceneStats
from hellowin.load.measuring.server_metrics import read_sample
from hellowin.load.measuring.summary import LoadFigures, ServerLoad
from hellowin.load.planning.thresholds import NamedLimit
from hellowin.load.reports.junit import as_junit
from hellowin.load.reports.page import as_html
from hellowin.load.reports.text import as_text
from tests.unit.load.runs import LIMITS, answer, healthy_run


def summary_of(**run):
    return summarise(healthy_run(**run), LIMITS)


def test_a_run_that_sat_in_a_slow_scene_fails_and_names_it():
    run = healthy_run()
    for number in range(2, 20):
        run.measured.seconds[number].scenes.clear()
        run.measured.seconds[number].scenes["dice"] = SceneStats(seconds=1, asked=100, sent=3)
    summary = summarise(run, LIMITS)
    assert summary.load_by_scene == {"day": LoadFigures(2, 100, 100), "dice": LoadFigures(18, 100, 3)}
    [failure] = summary.failures
    assert all(part in failure for part in ("12.7 calls a second of the 100 asked for", "'dice'", "--drive"))


@pytest.mark.parametrize(
    ("limit", "failure"),
    [
        (("shoot", "max", 100), "max of shoot is 300 ms"),
        (("shoot", "refused", 0.2), "40.0% of shoot calls were refused"),
        (("tour", "max", 100), "max of tour is 700 ms"),
        (("shot", "p99", 100), "nothing to measure"),
        (("click", "p99", 100), None),
        (("click", "refused", 0), None),
    ],
)
def test_a_limit_judges_its_own_method_or_timing_alone(limit, failure):
    run = healthy_run()
    answer(run, 3, "shoot", 5, ms=300).refused["busy"] = 2
    run.measured.seconds[3].timings["tour"].add(700)
    summary = summarise(run, replace(LIMITS, named=(NamedLimit(*limit),)))
    assert [failure in it for it in summary.failures] == ([True] if failure else [])
    assert (summary.methods["shoot"].calls, summary.methods["shoot"].refused) == (5, {"busy": 2})
    assert all("shoot" in report and "busy (2)" in report for report in (as_text(summary), as_html(summary)))


def test_junit_has_a_case_for_each_criterion_and_is_xml_whatever_a_check_is_called():
    run = healthy_run()
    run.measured.checks.update({("<a>\x00", False): 2, ("fine", True): 1})
    suite = ElementTree.fromstring(as_junit(summarise(run, LIMITS))).find("testsuite")
    failed = {case.get("name"): case.find("failure") is not None for case in suite.iter("testcase")}
    assert (suite.get("tests"), suite.get("failures")) == (str(len(failed)), "1")
    assert (failed["check: <a>?"], failed["check: fine"], failed["load reached"]) == (True, False, False)


@pytest.mark.parametrize(
    ("before", "now", "passes"), [(100, 120, True), (100, 130, False), (1, 4, True), (90, 9, True)]
)
def test_a_regression_is_beyond_both_the_share_and_the_noise(before, now, passes):
    summary, baseline = summary_of(ms=now), summary_of(ms=before)
    compare(summary, baseline, 0.25)
    assert (summary.passed, summary.warnings) == (passes, [])
    assert as_html(summary, baseline).count("baseline p99") == 2


def test_fewer_calls_for_the_same_demand_are_a_regression():
    summary, baseline = summary_of(), summary_of()
    baseline.calls *= 2
    compare(summary, baseline, 0.25)
    assert summary.failures == ["calls a second went from 200 in the baseline to 100, beyond --max-regression 0.25"]


def test_a_baseline_of_another_crowd_is_warned_of():
    summary = summary_of()
    compare(summary, summary_of(players=50), 0.25)
    assert "another load" in summary.warnings[0]


def test_a_report_from_before_there_were_methods_serves_as_a_baseline(tmp_path):
    report = msgspec.to_builtins(summary_of())
    old = dict(list(report.items())[: list(report).index("urls")])
    (tmp_path / "old.json").write_bytes(msgspec.json.encode(old))
    summary = summary_of(ms=50)
    compare(summary, read_baseline(tmp_path / "old.json"), 0.25)
    assert "p50 of replies (ms) went from 10" in summary.failures[0]


@pytest.mark.parametrize("content", [b"", b"<html>", b"[]", b'{"url": 1}', b'{"url": "\xff"}'])
def test_a_file_that_is_no_report_is_refused_as_a_baseline(tmp_path, content):
    (tmp_path / "old.json").write_bytes(content)
    with pytest.raises(StartupError, match="is not a report"):
        read_baseline(tmp_path / "old.json")


def test_the_server_s_load_is_what_its_counters_gained_over_all_its_processes():
    def scrape(cpu_s, lag_s, lags):
        return (
            f'hellowin_cpu_seconds_total{{role="web"}} {cpu_s}\nhellowin_cpu_seconds_total{{role="ticker"}} {cpu_s}\n'
            f"hellowin_memory_bytes 9e7\nhellowin_event_loop_lag_seconds_sum {lag_s}\n"
            f"hellowin_event_loop_lag_seconds_count {lags}\n"
        )

    run = healthy_run()
    run.began_at = 100
    run.server.samples = [read_sample(101, scrape(5, 1, 10)), read_sample(102, scrape(5.2, 1.06, 12))]
    summary = summarise(run, LIMITS)
    assert summary.server == summary.timeline[1].server == ServerLoad(cpu=0.4, memory_mb=90, loop_lag_ms=30)
    assert as_html(summary).count("<svg") == 8
