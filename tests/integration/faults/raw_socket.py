"""A WebSocket with no manners: it reads only when told to, and sends whatever bytes it is given."""

import json
import socket
from contextlib import suppress
from urllib.parse import urlsplit

HANDSHAKE = (
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
MIB = 2**20


def frame(payload, *, first=True, last=True):
    """Masked with zeros, which leaves the payload as it is."""
    size = len(payload)
    longer = b"\xfe" + size.to_bytes(2) if size < 2**16 else b"\xff" + size.to_bytes(8)
    length = bytes([128 | size]) if size < 126 else longer
    return bytes([128 * last | first]) + length + bytes(4) + payload


def calls(method, times=1, **data):
    return frame(json.dumps([{"id": 1, "method": method, "data": data}] * times).encode())


class RawSocket(socket.socket):
    def __init__(self, server, **hello):
        """With keyword arguments, it sends `connect`."""
        super().__init__()
        self._unsent = memoryview(b"")
        self.settimeout(60)
        port = urlsplit(server.ws_url).port
        self.connect(("127.0.0.1", port))
        self.sendall(HANDSHAKE.format(port=port).encode())
        assert b" 101 " in self.recv(4096)
        if hello:
            self.sendall(calls("connect", **hello))

    def push(self, payload):
        """On a non-blocking socket, send what fits, finishing the last payload first. Returns how much that was."""
        self._unsent = self._unsent or memoryview(payload)
        sent = 0
        with suppress(BlockingIOError):
            sent = self.send(self._unsent)
        self._unsent = self._unsent[sent:]
        return sent

    def begin_message(self, mib):
        """All but the end of one message."""
        piece = b" " * MIB
        for number in range(mib):
            self.sendall(frame(piece, first=not number, last=False))


def is_held_by(server, client):
    """Whether the server still has a descriptor for this socket."""
    own = client.getsockname()
    return any(it.raddr == own for process in server.family() for it in process.net_connections("tcp4"))
