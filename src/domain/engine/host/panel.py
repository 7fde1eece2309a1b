"""The facts that only the moderator is told."""

import math

import msgspec

from ...wire.base import fill
from ...wire.records import Panel
from ...wire.views import NextAction
from ..mechanic import Mechanic
from ..room import Room
from ..snapshots import figures
from .next_action import suggest
from .pace import eta_ms
from .schedule import evening_left_ms

DAY_MS = 86_400_000


def panel_of(room: Room) -> Panel:
    host, suggestion = room.record.host, suggest(room)
    data = msgspec.to_builtins(suggestion.command) or {}
    eta, left = eta_ms(room, room.goal), evening_left_ms(room)
    return fill(
        Panel,
        room.mechanics.fields(Mechanic.panel),
        next=NextAction(suggestion.key, data.pop("method", None), data, suggestion.not_before),
        paused=room.round.paused,
        auto=host.auto,
        pace=host.pace,
        bots=host.bots,
        locked=host.locked,
        bonus=dict(room.round.bonus),
        eta_ms=None if eta > DAY_MS else math.ceil(eta / 1000) * 1000,
        left_ms=None if left is None else left // 1000 * 1000,
        players=room.named,
        people=room.people,
        mechanics=sorted({name for act in room.show.acts for name in act.mechanics}),
        policy=room.judge.name,
        figures=figures(room),
        faults=host.faults,
    )
