"""Closing sockets whose phone has vanished or stopped reading."""

from ...domain.wire.events import Ping
from ..replies import to_json
from .connection import Close
from .socket_registry import SocketRegistry

PING_AFTER_S = 10
SILENT_S = 30
STALLED_S = 10

_PING = 0, 0, to_json(Ping())  # it bears on nothing, so it has no place among other events


def check_sockets(sockets: SocketRegistry) -> None:
    """Call once a second."""
    for connection in sockets.connections:
        connection.silent_s = silent_s = connection.silent_s + 1
        if silent_s > SILENT_S:
            connection.wire.close(Close.GONE, "silent")
        elif silent_s > PING_AFTER_S and silent_s % PING_AFTER_S == 1:
            connection.tell(_PING)
            sockets.stirred.set()
        if connection.stalled_s is not None:
            connection.stalled_s += 1
            if connection.stalled_s > STALLED_S:
                connection.wire.close(Close.GONE, "not reading")
