import socket
from contextlib import ExitStack

import pytest

from hellowin.adapters.sockets import reserved_port
from hellowin.adapters.sockets.reserved_port import reserve_port


@pytest.mark.parametrize("shares", [False, True], ids=["as on Linux", "as on macOS"])
def test_a_picked_port_is_held_for_every_web_process_and_against_other_programs(monkeypatch, shares):
    monkeypatch.setattr(reserved_port, "SHARES_ONE_SOCKET", shares)
    with reserve_port("127.0.0.1", 0, but_not=0) as port, ExitStack() as opened:
        with socket.socket() as other, pytest.raises(OSError, match="in use"):
            other.bind(("127.0.0.1", port.number))
        for it in (*port.open(), *port.open()):
            opened.enter_context(it).listen()
            assert it.getsockname() == ("127.0.0.1", port.number)


def test_the_port_of_the_pages_is_never_picked():
    with reserve_port("127.0.0.1", 0, but_not=0) as first:
        pages = first.number
    with reserve_port("127.0.0.1", pages, but_not=pages) as port:
        assert port.number != pages
        socket.create_server(("127.0.0.1", pages)).close()
