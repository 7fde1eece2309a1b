"""Finding sockets whose phone has vanished, stopped reading or begun a huge message. Granian notices none of these."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from ...domain.wire.events import Ping
from ..rate_limits import RateLimit
from ..replies import to_json
from .connection import Close
from .socket_registry import ProcessSockets, SocketRegistry

PING_AFTER_S = 10
SILENT_S = 30
STALLED_S = 10

MIB = 2**20
SOCKET_BYTES = 200_000
SUSPECT_RISE = 32 * MIB
MEMORY_CHECKS_PER_S = 4
ANSWER_WITHIN_S = 2

_PING = 0, 0, to_json(Ping())  # it bears on nothing, so it has no place among other events

log = logging.getLogger(__name__)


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


async def watch_memory(process: ProcessSockets, memory_bytes: Callable[[], int]) -> None:
    """Granian buffers up to 64 MiB of a message out of our sight. But a socket in mid-message cannot answer a ping.

    So when memory rises by more than new sockets explain, everyone is pinged and has little time to answer.
    """
    levels: deque[int] = deque(maxlen=SILENT_S * MEMORY_CHECKS_PER_S)  # whoever held memory earlier has gone
    most_sockets, log_limit = 0, RateLimit(per_s=1 / 60, burst=1)
    while True:
        most_sockets = max(most_sockets, process.count)  # the memory of those that left is kept for reuse
        with suppress(OSError):  # reading it takes a descriptor, and for a moment there may be none
            levels.append(memory_bytes() - most_sockets * SOCKET_BYTES)
        await asyncio.sleep(1 / MEMORY_CHECKS_PER_S)  # or a call sent before the huge one could pass for an answer
        if levels and (rise := levels[-1] - min(levels)) > SUSPECT_RISE:
            levels = deque([levels[-1]], levels.maxlen)
            for sockets in process.registries:
                _demand_answers(sockets)
            if log_limit.allows(None, asyncio.get_running_loop().time() * 1000):
                log.warning("Memory rose by %d MiB, so sockets that do not answer a ping are closed", rise // MIB)


def _demand_answers(sockets: SocketRegistry) -> None:
    for connection in sockets.connections:
        if connection.silent_s < SILENT_S - ANSWER_WITHIN_S:
            connection.silent_s = SILENT_S - ANSWER_WITHIN_S
            connection.tell(_PING)
    sockets.stirred.set()
