"""What Granian and the kernel do with sockets that misbehave, which no fake can show."""

import json
import time
from contextlib import suppress

import pytest
from websockets.exceptions import InvalidStatus

from tests.integration.faults.raw_socket import MIB, RawSocket, calls
from tests.support.processes import QUICK_PATCH, SECRET, Server, eventually

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    shared = Server(tmp_path_factory.mktemp("sockets"), **QUICK_PATCH)
    try:
        yield shared.start()
        assert "Traceback" not in shared.log
    finally:
        shared.kill()


def memory_mib(server):
    return sum(it.memory_info().rss for it in server.family()) // MIB


def test_frames_that_nobody_awaits_all_leave_and_in_order(server, moderate):
    host = moderate(server)
    sent = []
    for _ in range(30):
        sent += [host.send("state") for _ in range(20)]
        host.ok("time")
    assert all(host.reply(call) for call in sent)

    frames = [json.loads(text) for text in host.frames]
    assert [reply["id"] for it in frames for reply in it.get("replies", []) if reply["id"] in sent] == sent
    assert [it["seq"] for it in frames] == sorted(it["seq"] for it in frames)


def test_closing_a_stalled_socket_frees_its_descriptor(server, stall):
    raw = stall(server)
    assert raw.is_held_by(server)
    raw.sendall(calls("time", 65))
    eventually(lambda: not raw.is_held_by(server), "the descriptor to be freed")


@slow
def test_a_socket_that_talks_but_never_reads_is_closed(server, stall):
    raw = stall(server)

    def dropped():
        with suppress(OSError):
            raw.sendall(calls("time"))
        return not raw.is_held_by(server)

    eventually(dropped, "the socket to be closed")


def test_a_page_from_another_origin_cannot_open_a_socket(server, dial):
    with pytest.raises(InvalidStatus, match="403"):
        dial(server, origin="http://127.0.0.1:1")
    assert dial(server, origin=server.url).connect().state()


@pytest.mark.parametrize(
    ("message", "code"), [(b"{}", 1003), ("[", 1007), (" " * MIB, 1009)], ids=lambda it: str(it)[:4]
)
def test_a_bad_frame_gets_its_close_code(server, dial, message, code):
    vandal = dial(server)
    vandal.socket.send(message)
    assert vandal.wait_closed() == code


def test_ten_flyer_waves_and_a_scene_change_drop_nobody(server, dial, moderate):
    host, players = moderate(server), [dial(server).join(f"Guest {number}") for number in range(30)]
    host.ok("jump", round=host.state()["round"], scene=1)
    for _ in range(10):
        host.ok("flyers.burst")
    eventually(lambda: len(host.seen("flyer")) >= 10, "the waves")
    host.ok("scene.next", scene=1, force=True)

    for player in players:
        player.event("scene", scene=2)
        assert len(player.seen("flyer")) >= 10
        assert player.ok("me")


@pytest.mark.parametrize(
    ("command", "settings"),
    [pytest.param([], {"max_sockets": 96}, marks=slow), (["prlimit", "--nofile=256"], {})],
    ids=["MAX_SOCKETS", "descriptors"],
)
def test_past_capacity_newcomers_are_told_and_the_rest_play_on(serve_under, dial, cleanup, command, settings):
    server = serve_under(*command, **settings)
    ann = dial(server).join("Ann")
    crowd = [cleanup.enter_context(RawSocket(server, bot=True)) for _ in range(300)]

    assert dial(server).wait_closed() == 4001
    assert ann.ok("me")
    assert server.get("/").is_success
    for raw in crowd:
        raw.close()
    eventually(lambda: ann.ok("time") and dial(server).call("time"), "a free place")


@slow
def test_a_vanished_phone_and_an_unfinished_message_are_gone_within_forty_seconds(start_server, dial):
    server = start_server()
    watcher, before_mib = dial(server).join("Ann"), memory_mib(server)
    with RawSocket(server, playerSecret="a" * 16) as phone, RawSocket(server) as hog:
        phone.sendall(calls("register", name="Bob"))
        began = time.monotonic()
        hog.begin_message(60)
        eventually(lambda: watcher.state()["limits"]["players"] == 2, "the limits to count the phone")
        assert memory_mib(server) > before_mib + 50

        watcher.event("leave")
        print(f"\nThe phone left after {time.monotonic() - began:.1f} s")
        assert time.monotonic() - began < 40
        eventually(lambda: watcher.state()["limits"]["players"] == 1, "the limits to follow")
        assert not phone.is_held_by(server)
        assert not hog.is_held_by(server)
        assert memory_mib(server) < before_mib + 30


@slow
def test_a_web_process_swollen_by_unfinished_messages_is_replaced(start_server, backend, gather, cleanup):
    server = start_server(**backend, **QUICK_PATCH, max_sockets=100)
    crowd, before_mib, family = gather(server), memory_mib(server), server.family()
    with suppress(OSError):
        for _ in range(22):
            cleanup.enter_context(RawSocket(server, moderatorSecret=SECRET)).begin_message(60)

    eventually(lambda: not set(family) <= set(server.family()), "the process to be replaced")
    crowd.check_accounts()
    assert memory_mib(server) < before_mib + 500
