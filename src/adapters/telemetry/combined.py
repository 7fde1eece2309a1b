"""Several monitors as one that never raises."""

import logging
from collections.abc import Callable, Mapping, Sequence
from time import perf_counter
from typing import Any

from ...application.monitor import Monitor
from ...application.rooms.traits import RoomTraits

HOOKS = [name for name in vars(Monitor) if not name.startswith("_") and name != "for_room"]

Hook = Callable[..., Any]
Costs = dict[str, float]
"""The seconds that each part of the telemetry has taken so far."""

log = logging.getLogger(__name__)


class CombinedMonitor(Monitor):
    """Calls each hook on the monitors that override it, in order, and adds the time to their part's cost."""

    def __init__(self, parts: Mapping[str, Sequence[Monitor]], costs: Costs) -> None:
        self._parts, self._costs = parts, costs
        costs |= dict.fromkeys(parts.keys() - costs.keys(), 0.0)
        for name in HOOKS:
            hooks = [
                (part, getattr(monitor, name))
                for part, monitors in parts.items()
                for monitor in monitors
                if getattr(type(monitor), name) is not getattr(Monitor, name)
            ]
            if hooks:
                setattr(self, name, _joined(hooks, costs))

    def for_room(self, room: RoomTraits) -> Monitor:
        parts = {part: [monitor.for_room(room) for monitor in monitors] for part, monitors in self._parts.items()}
        return CombinedMonitor(parts, self._costs)


def _joined(hooks: Sequence[tuple[str, Hook]], costs: Costs) -> Hook:
    def call(*arguments: Any, **options: Any) -> Any:
        trace = None
        for part, hook in hooks:
            began_s = perf_counter()
            try:
                trace = hook(*arguments, **options) or trace
            except Exception:
                log.exception("Telemetry failed in %s; the game goes on", hook.__qualname__)
            costs[part] += perf_counter() - began_s
        return trace

    return call
