"""Finding sockets whose phone has vanished or stopped reading. The server below never notices either."""

from ...domain.wire.events import Ping
from ..replies import to_json
from .audience import Audience
from .connection import Close

PING_AFTER_S = 10
SILENT_S = 30
STALLED_S = 10
_PING = to_json(Ping())


def check_sockets(audience: Audience) -> None:
    """Call once a second."""
    for connection in audience.connections:
        connection.silent_s = silent_s = connection.silent_s + 1
        if silent_s > SILENT_S:
            connection.wire.close(Close.GONE, "silent")
        elif silent_s > PING_AFTER_S and silent_s % PING_AFTER_S == 1:
            connection.personal.append(_PING)
            audience.stirred.set()
        if connection.stalled_s is not None:
            connection.stalled_s += 1
            if connection.stalled_s > STALLED_S:
                connection.wire.close(Close.GONE, "not reading")
