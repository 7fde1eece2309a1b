import socket
from contextlib import ExitStack

import pytest

from hellowin.adapters import idle_clients
from hellowin.adapters.idle_clients import IDLE_CHECKS, IdleClients


@pytest.fixture
def accept():
    """`accept(0)` gives our end of a new connection to the pages' port, and `accept(1)` to the sockets'."""
    with ExitStack() as opened:
        ports = [opened.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]

        def accept(index):
            opened.enter_context(socket.create_connection(ports[index].getsockname()))
            accepted = opened.enter_context(ports[index].accept()[0])
            accepted.setblocking(False)
            return accepted

        yield accept


def is_dropped(accepted):
    try:
        return accepted.recv(1) == b""
    except BlockingIOError:
        return False


def test_a_socket_on_either_port_is_asked_about_once_and_kept_until_it_is_forgotten(accept, monkeypatch):
    page, first, second = accept(0), accept(0), accept(1)
    clients = IdleClients(page.getsockname()[1])
    links = [clients.exempt(it.getsockname()[1], it.getpeername()) for it in (first, second)]
    clients.exempt(second.getsockname()[1], page.getpeername())  # the same peer, but another connection
    asked, borrowed = [], idle_clients._borrowed
    monkeypatch.setattr(idle_clients, "_borrowed", lambda it: asked.append(it) or borrowed(it))

    for _ in range(IDLE_CHECKS + 1):
        clients.check()
    assert [is_dropped(it) for it in (page, first, second)] == [True, False, False]
    assert [asked.count(it.fileno()) for it in (first, second)] == [1, 1]

    for link in links:
        clients.forget(link)
    for _ in range(IDLE_CHECKS + 1):
        clients.check()
    assert [is_dropped(it) for it in (first, second)] == [True, False]
