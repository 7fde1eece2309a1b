import socket
import threading

import pytest

from hellowin.adapters.networks.addresses import Listener
from hellowin.application.errors import StartupError
from hellowin.entrypoints.server import preflight


@pytest.mark.parametrize(
    ("held", "wanted", "busy"),
    [
        ("127.0.0.1", "0.0.0.0", True),
        ("192.168.1.5", "0.0.0.0", True),
        ("0.0.0.0", "127.0.0.1", True),
        ("::1", "::", True),
        ("192.168.1.5", "127.0.0.1", False),
    ],
)
def test_a_port_is_busy_on_an_overlapping_address_where_the_system_would_allow_it(monkeypatch, held, wanted, busy):
    monkeypatch.setattr(preflight, "PATIENCE_S", 0)
    monkeypatch.setattr(preflight, "REFUSES_ONLY_SAME_ADDRESS", True)
    monkeypatch.setattr(preflight, "own_addresses", lambda: ["192.168.1.5"])
    monkeypatch.setattr(preflight, "_is_taken", lambda host, _port, required: host == held)
    if busy:
        with pytest.raises(StartupError, match="Port 8080 is in use"):
            preflight.check_port(wanted, 8080)
    else:
        assert preflight.check_port(wanted, 8080) is None


@pytest.fixture
def listening():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server, Listener(*server.getsockname(), server_id="ours")


def answer_once(server, reply):
    def answer():
        with server.accept()[0] as client:
            client.recv(1024)
            client.sendall(reply)

    threading.Thread(target=answer, daemon=True).start()


def test_a_port_that_takes_connections_and_does_not_answer_is_not_up(monkeypatch, listening):
    monkeypatch.setattr(preflight, "PATIENCE_S", 0.05)
    assert not preflight.answers(listening[1])


@pytest.mark.parametrize(("reply", "up"), [(b"HTTP/1.1 200 OK\r\nx-server-id: ours\r\n\r\n", True), (b"", False)])
def test_the_server_is_up_once_it_has_answered(listening, reply, up):
    answer_once(listening[0], reply)
    assert preflight.answers(listening[1]) is up


@pytest.mark.parametrize("reply", [b"HTTP/1.1 200 OK\r\nx-server-id: theirs\r\n\r\n", b"-ERR unknown command\r\n"])
def test_another_servers_answer_means_that_the_port_is_in_use(listening, reply):
    answer_once(listening[0], reply)
    with pytest.raises(StartupError, match="is in use"):
        preflight.answers(listening[1])
