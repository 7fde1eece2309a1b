"""The facts that only the moderator is told."""

import math

import msgspec

from ..budget import evening_left_ms
from ..mechanics.story import figures
from ..room import Room
from ..wire.panel import NextAction, Panel
from .lead import next_lead
from .pace import eta_ms


def panel_of(room: Room) -> Panel:
    host, lead = room.core.host, next_lead(room)
    data = msgspec.to_builtins(lead.command) or {}
    eta, left = eta_ms(room, room.goal), evening_left_ms(room)
    return Panel(
        next=NextAction(lead.key, data.pop("method", None), data, lead.not_before),
        paused=room.round.paused,
        auto=host.auto,
        pace=host.pace,
        bots=host.bots,
        locked=host.locked,
        bonus=dict(room.round.bonus),
        eta_ms=None if eta > 86_400_000 else math.ceil(eta / 1000) * 1000,
        left_ms=None if left is None else left // 1000 * 1000,
        players=room.named,
        people=room.people,
        magic_word=list(room.tuning.magic_word),
        policy=type(room.policy).__name__,
        figures=figures(room),
        faults=host.faults,
    )
