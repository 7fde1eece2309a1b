"""The public state of the room."""

from typing import Any

import msgspec

from ..wire.base import fill
from ..wire.events import Stakes
from ..wire.records import Finale, Reveal
from ..wire.snapshot import RoomSnapshot
from ..wire.views import Playing
from . import own_show, scores
from .characters import walker_of
from .field import BUSHES
from .mechanic import Mechanic
from .room import Room


def snapshot_of(room: Room) -> RoomSnapshot:
    record, progress, revealed = room.record, room.progress, reveal(room)
    snapshot = fill(
        room.mechanics.catalog.snapshot,
        room.mechanics.fields(Mechanic.snapshot),
        round=record.round.number,
        scene=progress.scene,
        scene_stages=room.show.final_scene,
        setting=room.act.backdrop,
        acts=[act.name for act in room.show.acts],
        playing=playing(room),
        plugins=[kind.name for kind in room.mechanics.catalog.plugins if kind.client],
        act=record.regroups,
        ready=progress.ready,
        now=room.now,
        limits=room.scale.limits,
        goal=room.goal,
        crowd=len(room.present),
        auto=record.host.auto,
        locked=record.host.locked,
        finale=None if progress.step is None else Finale(progress.step, revealed),
        reveal=revealed,
        walkers=[walker_of(room, room.players[player]) for player in room.visible.members],
        bushes=BUSHES,
        owl=[line for line in record.round.owl if line.until > room.now],
        top=scores.top(room),
        views=views(room),
        **msgspec.structs.asdict(stakes(room)),
    )
    room.rations.trim(snapshot)
    return snapshot


def playing(room: Room) -> Playing:
    act, mechanics = room.act, {it.name: msgspec.to_builtins(it.options) for it in room.mechanics.playing}
    return Playing(room.progress.index, act.name, mechanics, act.scenery, act.reveal, room.is_over)


def stakes(room: Room) -> Stakes:
    round_ = room.round
    ending = (round_.ending or "won") if room.is_over else None
    return Stakes(round_.boon, round_.doubled_until, ending)


def views(room: Room) -> dict[str, Any]:
    shown = room.mechanics.each(Mechanic.view)
    of_mechanics = {name: msgspec.to_builtins(view) for name, view in shown.items() if view is not None}
    return of_mechanics | {own_show.VIEW: own_show.view(room)}


def figures(room: Room) -> Reveal:
    return fill(Reveal, room.round.figures | room.mechanics.fields(Mechanic.figures))


def reveal(room: Room) -> Reveal | None:
    """The round's figures, once the show has come to them."""
    return figures(room) if any(act.reveal for act in room.show.acts[: room.progress.index + 1]) else None
