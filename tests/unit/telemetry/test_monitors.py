from functools import partial
from types import SimpleNamespace

import pytest
from prometheus_client import generate_latest

from hellowin.adapters.telemetry import room_metrics, web_metrics
from hellowin.adapters.telemetry.combined import CombinedMonitor
from hellowin.adapters.telemetry.instruments import SAMPLE, Instruments, Timings
from hellowin.adapters.telemetry.room_metrics import RoomMetrics
from hellowin.adapters.telemetry.web_metrics import WebMetrics
from hellowin.adapters.telemetry.worker_metrics import WorkerMetrics
from hellowin.application.messages import Batch, Call
from hellowin.application.monitor import Monitor
from hellowin.application.replies import BUSY, OK
from hellowin.application.rooms.ports import MANY_ROOMS
from hellowin.application.rooms.traits import traits_of
from hellowin.domain.engine.delta import Delta
from hellowin.domain.mechanics.boss.wire import Strike
from hellowin.domain.mechanics.ritual.wire import Advance, Click
from hellowin.entrypoints.composition.observability import wants_tracing

ENDPOINT = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:4318"}


def test_a_failing_monitor_fails_neither_the_game_nor_the_next_monitor(caplog):
    class Broken(Monitor):
        def commit_begun(self, batches):
            raise OSError

        def job_taken(self, move, trace, *, duplicate):
            raise OSError

    make = Instruments()
    combined = CombinedMonitor({"metrics": [Broken(), WorkerMetrics(make)]}, {})
    assert combined.commit_begun([]) is None
    assert combined.job_taken(Advance(1, "bonfire", 1), None, duplicate=True) is None
    assert make.registry.get_sample_value("hellowin_transition_duplicates_total", {"kind": "bonfire"}) == 1
    assert len(caplog.records) == 2


def test_each_call_counts_once_and_a_click_is_timed_when_its_update_has_been_sent():
    make = Instruments()
    web, value = WebMetrics(make), make.registry.get_sample_value
    calls = [*[Call("ann", Click("pumpkin-1"))] * 3, Call("ann", Strike())]
    web.batch_answered(Batch("web", 1, calls), {0: BUSY, 3: OK}, seq=5, waited_s=0.01)
    web.swept(4, 1, 10, 0)
    web.flush()
    assert value("hellowin_click_to_frame_seconds_count") == 0
    web.swept(5, 1, 10, 0)
    web.flush()
    web.flush()
    assert [
        line for line in generate_latest(make.registry).decode().splitlines() if line.startswith("hellowin_calls")
    ] == [
        'hellowin_calls_total{method="click",outcome="ok"} 2.0',
        'hellowin_calls_total{method="click",outcome="busy"} 1.0',
        'hellowin_calls_total{method="strike",outcome="ok"} 1.0',
    ]
    assert (value("hellowin_click_to_frame_seconds_count"), value("hellowin_frame_bytes_total")) == (1, 20)


def test_a_histogram_of_thousands_of_timings_a_second_takes_an_even_sample():
    make = Instruments()
    timings, value = Timings(make.seconds("wait", "A wait.")), make.registry.get_sample_value
    for number in range(20 * SAMPLE):
        timings.note(2 if number >= 18 * SAMPLE else 0.5)
    timings.flush()
    timings.flush()
    assert (value("hellowin_wait_seconds_count"), value("hellowin_wait_seconds_bucket", {"le": "1.0"})) == (100, 90)


def test_each_request_counts_once_under_its_route_and_status():
    make = Instruments()
    web, value = WebMetrics(make), make.registry.get_sample_value
    for status in (200, 304, 200):
        web.http_answered("/static", status, 0.001)
    web.flush()
    web.flush()
    counted = [value("hellowin_http_requests_total", {"route": "/static", "status": it}) for it in ("200", "304")]
    assert counted == [2, 1]


def test_slow_sockets_are_summed_over_the_rooms_that_are_open(monkeypatch):
    make = Instruments()
    first, value = WebMetrics(make), make.registry.get_sample_value
    monkeypatch.setattr(web_metrics, "monotonic", lambda: 0)
    for room, slow in ((first, 1), (first.for_room(traits_of("ABCD")), 2)):
        for seq in range(web_metrics.SLOW_AFTER_SWEEPS):
            room.swept(seq, 1, 10, slow)
        room.web_measured(3)
    first.flush()
    assert value("hellowin_slow_sockets") == 3

    monkeypatch.setattr(web_metrics, "monotonic", lambda: 60)
    first.web_measured(1)
    first.flush()
    assert value("hellowin_slow_sockets") == 1


def test_a_queue_or_a_transition_that_waits_in_a_room_with_a_code_is_shown_while_the_room_is_led(monkeypatch):
    make, move = Instruments(), Advance(1, "bonfire", 1)
    standby = RoomMetrics(make)
    other = standby.for_room(traits_of("ABCD"))

    def waiting_at(now_s):
        monkeypatch.setattr(room_metrics, "monotonic", lambda: now_s)
        standby.flush()
        return [make.registry.get_sample_value(f"hellowin_{it}") for it in ("queue_depth", "transition_wait_seconds")]

    assert waiting_at(0) == [0, 0]
    other.leading(SimpleNamespace(people=1, due=[move]))
    other.queue_measured(150)
    other.job_offered(move)
    assert waiting_at(7) == [150, 7]
    other.leading(None)
    assert waiting_at(8) == [0, 0]


@pytest.mark.parametrize(
    ("environ", "wanted"),
    [
        ({}, False),
        (ENDPOINT, True),
        ({"OTEL_TRACES_EXPORTER": "otlp"}, True),
        (ENDPOINT | {"OTEL_SDK_DISABLED": "TRUE"}, False),
        (ENDPOINT | {"OTEL_TRACES_EXPORTER": "none"}, False),
        (ENDPOINT | {"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}, False),
    ],
)
def test_tracing_is_off_unless_the_standard_variables_ask_for_it(environ, wanted):
    assert wants_tracing(environ) is wanted


def test_clicks_count_once_and_only_a_few_wait_for_a_flush_and_only_among_many_rooms():
    make = Instruments()
    metrics, delta = RoomMetrics(make), Delta(taps=["pumpkin-1", "boss", "pumpkin-1"])
    clicks = partial(make.registry.get_sample_value, "hellowin_clicks_total", {"element": "pumpkin-1"})
    rooms = [metrics.for_room(traits_of(f"K{number}")) for number in range(MANY_ROOMS)]
    rooms[0].committed(None, delta, 0)
    for room in rooms:
        room.leading(SimpleNamespace(people=1, due=[]))
    rooms[0].committed(None, delta, 0)
    assert clicks() == 2
    metrics.flush()
    metrics.flush()
    assert clicks() == 4
    rooms[0].committed(None, Delta(taps=["pumpkin-1"] * 1000), 0)
    assert clicks() == 1004
