"""Errors in a rule, a mechanic or a policy, kept for the panel."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ..wire.parts import Fault
from .room import Room

KEPT = 5
REPEAT_MS = 5000  # a policy that fails on every tick is noted only this often


def note_fault(room: Room, source: str, error: BaseException) -> None:
    said = traceback.format_exception_only(error)[-1].strip()  # unlike str(), this cannot itself raise
    message = f"{source}: {said}"[:300].encode(errors="replace").decode()
    faults = room.record.host.faults
    # Compared without the error's own text, which may differ each time.
    kind = message.split(": ")[:2]
    same = next((fault for fault in faults if fault.message.split(": ")[:2] == kind), None)
    if same and room.now - same.at < REPEAT_MS:
        return
    others = [fault for fault in faults if fault is not same]
    room.record.host.faults = [Fault(message, room.now, same.count + 1 if same else 1), *others][:KEPT]
    room.delta.errors.append(error)


@contextmanager
def contained(room: Room, source: str) -> Iterator[None]:
    """For work that the next tick would do again: if it raises, the panel is told and the rest goes on."""
    try:
        yield
    except Exception as error:
        note_fault(room, source, error)
