"""Rooms made to order, so that a policy can be tested with no server."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ...domain.engine import loop
from ...domain.engine.story import goals
from ...domain.game import Game
from ...domain.policy.view import ElementView, Phase, RoomView, arrange, phase_of, view_of
from ...domain.tuning import Tuning
from ...domain.wire.commands import Jump
from ...shows.files import classic
from ..traffic import ByteRations

_DEFAULTS = Tuning()


def make_room(
    at: int | Phase = 1,
    *,
    players: int = 1,
    k: float = 1.0,
    elapsed_ms: int = 0,
    stages: Mapping[str, int] | None = None,
    clicks: Mapping[str, int] | None = None,
    tuning: Tuning = _DEFAULTS,
    **progress: Any,
) -> RoomView:
    """The room at the start of a scene or phase of `classic`, with every earlier one played out, and then changed.

    `stages` and `clicks` are by element id; the key `pumpkin` stands for every pumpkin that is not named.
    `progress` sets the view's counts toward the other goals, by their names.
    """
    stages, clicks = stages or {}, clicks or {}
    room = Game(classic().show, tuning).open_room(0, ByteRations())
    show = room.show
    index = next((it for it in range(len(show.acts)) if at in (show.numbers_of(it)[0], phase_of(show, it))), None)
    if index is None:
        raise ValueError(f"These settings have no such scene: {at}")
    loop.apply(room, None, Jump(1, *show.numbers_of(index)))
    room.record.head_count, room.progress.elapsed_ms = players, elapsed_ms
    arrange(room, **progress)
    scale = goals.scale_at(room, k)
    view = view_of(room, scale, goals.usual_assessment(room, scale), tuning)
    if unknown := {*stages, *clicks} - {"pumpkin", *(element.id for element in view.elements)}:
        raise ValueError(f"No such element: {', '.join(sorted(unknown))}")

    def changed(it: ElementView) -> ElementView:
        stage, clicked = stages.get(it.id, stages.get(it.type, it.stage)), clicks.get(it.id, clicks.get(it.type, 0))
        return replace(it, stage=stage, clicks=clicked, first_stage=min(stage, it.stage))

    *pumpkins, bonfire, circle = map(changed, view.elements)
    return replace(view, round=1, pumpkins=tuple(pumpkins), bonfire=bonfire, circle=circle)
