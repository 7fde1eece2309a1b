"""The public state of the room."""

import msgspec

from ...wire.snapshot import Finale, Snapshot
from ..challenges import runner
from ..field.characters import walker_of
from ..field.layout import BUSHES
from ..players import scores
from ..room import Room
from . import shared_views
from .story import playing, reveal, stakes


def snapshot_of(room: Room) -> Snapshot:
    record, progress, revealed, top = room.record, room.progress, reveal(room), scores.top(room)
    shared_views.refresh(room)
    shapes = room.catalog.shapes
    snapshot = shapes.fill(
        Snapshot,
        shared_views.declared_fields(room),
        round=record.round.number,
        scene=progress.scene,
        scene_stages=room.show.final_scene,
        setting=room.act.backdrop,
        acts=[act.name for act in room.show.acts],
        playing=playing(room),
        plugins=[kind.name for kind in room.catalog.plugins if kind.client],
        act=record.regroups,
        ready=progress.ready,
        now=room.now,
        limits=room.scale.limits,
        goal=room.goal,
        crowd=len(room.present),
        auto=record.host.auto,
        locked=record.host.locked,
        finale=None if progress.step is None else shapes.fill(Finale, {}, step=progress.step, reveal=revealed),
        reveal=revealed,
        challenge=runner.view_of(room),
        walkers=[walker_of(room, room.players[player]) for player in room.visible.members],
        bushes=BUSHES,
        owl=[line for line in record.round.owl if line.until > room.now],
        top=top.board,
        tied=top.tied,
        views=shared_views.plain_views(room),
        **msgspec.structs.asdict(stakes(room)),
    )
    room.rations.trim(snapshot)
    return snapshot
