"""What each socket adapter and the kernel do with sockets that misbehave, which no fake can show."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from hellowin.client import Client, socket_port
from tests.integration.faults.raw_socket import HANDSHAKE, MIB, RawSocket, calls, frame, is_held_by
from tests.support.processes import PATIENCE_S, QUICK_PATCH, SECRET, Server, eventually

slow = pytest.mark.slow


@pytest.fixture(scope="module", params=["granian", "picows"])
def server(tmp_path_factory, request):
    options = ["--socket-port", "off"] if request.param == "granian" else []
    shared = Server(tmp_path_factory.mktemp("sockets"), *options, **QUICK_PATCH)
    try:
        port = shared.start().get("/api/socket").json()["port"]
        assert bool(port) == (request.param == "picows")
        shared.ws_url = f"ws://127.0.0.1:{port or shared.port}/ws"
        yield shared
        assert "Traceback" not in shared.log
    finally:
        shared.kill()


@pytest.fixture
def serve_at(tmp_path, start_server, monkeypatch):
    """`serve_at("hurried", line)` is a server whose every process first runs that line, to shorten a limit."""

    def start(pace, line):
        if pace == "hurried":
            imports = "from hellowin.adapters.sockets import connection_watch\n"
            imports += "from hellowin.application.web import watchdog\n"
            (tmp_path / "sitecustomize.py").write_text(imports + line)
            monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        return start_server()

    return start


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
    assert is_held_by(server, raw)
    raw.sendall(calls("time", 65))
    eventually(lambda: not is_held_by(server, raw), "the descriptor to be freed")


@pytest.mark.parametrize("pace", ["hurried", pytest.param("real", marks=slow)])
def test_a_socket_that_talks_but_never_reads_is_closed(serve_at, stall, pace):
    server = serve_at(pace, "watchdog.STALLED_S = 2")
    raw = stall(server)

    def dropped():
        with suppress(OSError):
            raw.sendall(calls("time"))
        return not is_held_by(server, raw)

    eventually(dropped, "the socket to be closed")


@pytest.mark.parametrize("pace", ["hurried", pytest.param("real", marks=slow)])
def test_http_clients_that_never_read_or_never_finish_are_dropped_and_sockets_are_not(serve_at, dial, cleanup, pace):
    server = serve_at(pace, "connection_watch.CHECK_EVERY_S = 0.2")
    ann = dial(server).join("Ann")
    requests = [
        b"GET /api/socket.schema.json HTTP/1.1\r\nHost: a\r\n\r\n" * 400,
        b"GET / HTTP/1.1\r\nHost:",
        f"POST /api/control/pause HTTP/1.1\r\nAuthorization: Bearer {SECRET}\r\nContent-Length: 9\r\n\r\n{{".encode(),
        f"PUT /api/show HTTP/1.1\r\nAuthorization: Bearer {SECRET}\r\nContent-Length: 9\r\n\r\n#".encode(),
        b"",
    ]
    clients = [cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in requests]
    for client, request in zip(clients, requests, strict=True):
        client.sendall(request)
        eventually(lambda client=client: is_held_by(server, client), "the client to be accepted")

    eventually(lambda: not any(is_held_by(server, client) for client in clients), "the clients to be dropped")
    assert ann.ok("me")
    assert "Traceback" not in server.log


def test_a_page_from_another_origin_cannot_open_a_socket(server, dial):
    stranger = dial(server, origin="http://127.0.0.1:1")
    assert (stranger.call("connect"), stranger.wait_closed(), stranger.frames) == (None, 4003, [])
    eventually(lambda: "http://127.0.0.1:1'" in server.log and "set HELLOWIN_PUBLIC_URL" in server.log)
    assert dial(server, origin=server.url).connect().state()


@pytest.mark.parametrize(
    ("message", "code"),
    [(b"{}", 1003), ("[", 1007), (" " * MIB, 1009)],
    ids=["binary", "malformed", "1 MiB"],
)
def test_a_bad_frame_gets_its_close_code(server, dial, message, code):
    vandal = dial(server)
    vandal.socket.send(message)
    assert vandal.wait_closed() == code


def shake_hands(server, old, new):
    """The status with which the usual handshake is answered once it has been changed."""
    port = urlsplit(server.ws_url).port
    with socket.create_connection(("127.0.0.1", port), PATIENCE_S) as client, client.makefile("rb") as answer:
        client.sendall(HANDSHAKE.format(port=port).replace(old, new).encode(errors="surrogateescape"))
        return int(answer.readline().split()[1])


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("Host:", "X-City: Zürich\r\nHost:", 101),
        ("Host:", "X-City: Z\udcfcrich\r\nHost:", 101),
        ("Connection: Upgrade", "Connection: keep-alive, Upgrade", 101),
        ("Connection: Upgrade", "Connection: keep-alive\r\nconnection: upgrade", 101),
        ("Upgrade: websocket", "Upgrade: h2c, WebSocket", 101),
        ("Host:", "Sec-WebSocket-Protocol: chat\r\nSec-WebSocket-Extensions: permessage-deflate\r\nHost:", 101),
        ("/ws", "/ws/?team=1", 101),
        ("/ws", "http://127.0.0.1/ws", 101),
        ("/ws", "/r/%FF/ws", 101),
        ("/ws", "/elsewhere", 403),
        ("/ws", "//[/ws", 403),
        ("Connection: Upgrade", "Connection: keep-alive", 426),
        ("Upgrade: websocket\r\n", "", 426),
        ("Version: 13", "Version: 8", 400),
        ("Sec-WebSocket-Key", "X-Key", 400),
    ],
    ids=ascii,
)
def test_a_handshake_gets_the_same_answer_on_either_port(server, old, new, status):
    assert shake_hands(server, old, new) == status


def test_a_frame_that_cannot_be_read_gets_the_same_close_code_on_either_port(server, cleanup):
    cases = {
        "bad UTF-8": (frame(b'"\xff"'), 1007),
        "the start of 30 MiB": (frame(b" " * 30 * MIB)[:40_000], 1009),
        "too long in fragments": (frame("я".encode() * 5000, last=False) + frame(b" " * 9000, first=False), 1009),
        "long and binary": (b"\x82" + frame(bytes(20_000))[1:], 1009),
        "an end with no start": (frame(b"[]", first=False), 1007),
        "a start within a message": (frame(b"[", last=False) + frame(b"[]"), 1007),
    }
    senders = {name: cleanup.enter_context(RawSocket(server)) for name in cases}
    for name, (sent, _) in cases.items():
        senders[name].sendall(sent)
    codes = {name: int.from_bytes(it.recv(200)[2:4]) for name, it in senders.items()}
    assert codes == {name: code for name, (_, code) in cases.items()}


def test_a_message_in_fragments_is_read_whole_and_calls_keep_their_order(server, dial):
    ann = dial(server)
    ann.socket.send(['{"id": 90, "method": "connect", ', '"data": {"playerSecret": "in-two-fragments-of-text"}}'])
    registering = ann.send("register", name="Ann")
    assert ann.reply(registering)["player"]["id"] == ann.reply(90)["player"]


def test_a_room_is_reached_by_its_code_and_a_wrong_code_is_closed_with_4004(server, dial):
    with server.http() as http:
        code = http.post("/api/rooms", json={}, headers={"Authorization": f"Bearer {SECRET}"}).json()["code"]

    def at(path):
        return SimpleNamespace(ws_url=server.ws_url.replace("/ws", path))

    assert dial(at(f"/r/{code.lower()}/ws")).join("Ann").state()["crowd"] == 1
    assert dial(at("/r/NOSUCH/ws")).wait_closed() == 4004


def test_the_client_finds_the_port_of_the_sockets(server, monkeypatch):
    monkeypatch.setattr(socket_port, "HEAD_START_S", PATIENCE_S)

    async def peers():
        async with Client(server.url):
            return {it.raddr.port for it in psutil.Process().net_connections("tcp4") if it.raddr}

    with ThreadPoolExecutor() as apart:  # the browser's fixture has this thread's event loop
        assert urlsplit(server.ws_url).port in apart.submit(asyncio.run, peers()).result()


def test_a_page_finds_the_port_of_the_sockets(server, browser):
    with browser.new_page() as page, page.expect_websocket() as opened:
        page.goto(server.url)
        page.wait_for_selector("#door input:visible")
    assert opened.value.url == server.ws_url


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
    [([], {"max_sockets": 96}), (["prlimit", "--nofile=256"], {})],
    ids=["MAX_SOCKETS", "descriptors"],
)
def test_past_capacity_newcomers_are_told_and_the_host_gets_in(serve_under, dial, moderate, cleanup, command, settings):
    server = serve_under(*command, **settings)
    ann = dial(server).join("Ann")
    crowd = [cleanup.enter_context(RawSocket(server, bot=True)) for _ in range(300)]
    crowd += [cleanup.enter_context(RawSocket(server)) for _ in range(100)]

    newcomer = dial(server)
    assert (newcomer.call("connect"), newcomer.close_code) == (None, 4001)
    assert ann.ok("me")
    assert server.get("/panel").is_success
    assert moderate(server).ok("pause", on=True)
    assert server.get("/api/results.json", SECRET).is_success
    for raw in crowd:
        raw.close()
    eventually(lambda: ann.ok("time") and dial(server).call("connect"), "a free place")


def test_idle_http_clients_that_take_every_descriptor_give_way_to_the_host(serve_under, moderate, cleanup):
    server = serve_under("prlimit", "--nofile=256")
    for _ in range(300):
        cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    assert server.get("/panel").is_success
    assert moderate(server).ok("pause", on=True)


@pytest.mark.parametrize("pace", ["hurried", pytest.param("real", marks=slow)])
def test_a_vanished_phone_leaves_the_room_and_is_freed(serve_at, dial, pace):
    server = serve_at(pace, "watchdog.PING_AFTER_S, watchdog.SILENT_S = 2, 4")
    watcher = dial(server).join("Ann")
    with RawSocket(server, playerSecret="a" * 16) as phone:
        phone.sendall(calls("register", name="Bob"))
        eventually(lambda: watcher.state()["crowd"] == 2, "the phone to join")
        eventually(lambda: watcher.ok("time") and not is_held_by(server, phone), "the descriptor to be freed")
        if pace == "real":
            watcher.event("leave")


@pytest.mark.parametrize("hogs", [2, pytest.param(10, marks=slow)])
def test_unfinished_huge_messages_cost_only_their_senders(serve_at, dial, cleanup, hogs):
    server = serve_at("hurried", "watchdog.SILENT_S = 3600")  # so that their silence does not close them
    ann, family, before_mib = dial(server).join("Ann"), server.family(), memory_mib(server)
    senders = [cleanup.enter_context(RawSocket(server, bot=True)) for _ in range(hogs)]
    for sender in senders:
        with suppress(OSError):
            sender.begin_message(60)

    eventually(lambda: ann.ok("time") and not any(is_held_by(server, it) for it in senders), "the senders to go")
    eventually(lambda: memory_mib(server) < before_mib + 50, "the memory to be freed")
    assert ann.ok("me")
    assert server.family() == family


def test_a_ping_is_answered(server, dial):
    assert dial(server).socket.ping().wait(PATIENCE_S)
