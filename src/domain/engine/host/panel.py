"""The facts that only the moderator is told."""

import math

import msgspec

from ...wire.panel import Panel
from ...wire.parts import NextAction
from ..room import Room
from ..screens.story import figures
from ..story.pace import eta_ms
from ..story.schedule import evening_left_ms, next_index, playable
from .next_action import suggest

DAY_MS = 86_400_000


def panel_of(room: Room) -> Panel:
    host, suggestion = room.record.host, suggest(room)
    data = msgspec.to_builtins(suggestion.command) or {}
    eta, left = eta_ms(room, room.goal), evening_left_ms(room)
    views, shapes = {name: it for name, it in room.mechanics.latest("panel").items() if it}, room.catalog.shapes
    return shapes.fill(
        Panel,
        shapes.side_by_side(Panel, views, {}),
        views=views,
        next=NextAction(suggestion.key, data.pop("method", None), data, suggestion.not_before),
        ahead=room.show.acts[next_index(room)].name,
        paused=room.round.paused,
        auto=host.auto,
        pace=host.pace,
        bots=host.bots,
        locked=host.locked,
        rehearsal=host.rehearsal is not None,
        wipes=room.record.wipes,
        bonus=dict(room.round.bonus),
        eta_ms=None if eta > DAY_MS else math.ceil(eta / 1000) * 1000,
        left_ms=None if left is None else left // 1000 * 1000,
        players=room.named,
        people=room.people,
        mechanics=sorted({name for act in room.show.acts for name in act.mechanics}),
        challenges=list(playable(room)),
        policy=room.judge.name,
        figures=figures(room),
        faults=host.faults,
    )
