"""The public state of the room."""

import msgspec

from .field import BUSHES, PUMPKINS, SPOTS
from .mechanics import dice, rapier, scores, story
from .mechanics.walkers import walker_of
from .phase import setting_of
from .room import Room
from .wire.snapshot import Snapshot
from .wire.views import Bar, ElementState, Finale

MOST_BYTES = 39_500


def snapshot_of(room: Room) -> Snapshot:
    core, round_, part = room.core, room.round, room.part
    first = round_.elements[PUMPKINS[0]]
    snapshot = Snapshot(
        round=round_.number,
        scene=part.scene,
        scene_stages=room.tuning.final_scene,
        setting=setting_of(room.tuning, part.scene, part.step),
        act=core.act,
        stage_max=first.stage_max,
        threshold=first.threshold,
        total=round_.figures.clicks,
        ready=part.ready,
        now=room.now,
        limits=room.limits,
        goal=room.goal,
        crowd=len(room.present),
        auto=core.host.auto,
        locked=core.host.locked,
        elements=[
            ElementState(name, *SPOTS[name], it.stage, it.clicks, it.threshold, it.stage_max, it.open)
            for name, it in round_.elements.items()
        ],
        finale=None if part.step is None else Finale(part.step, story.reveal(room)),
        walkers=[walker_of(room, room.players[player]) for player in room.stage.members],
        flyers=list(core.sky.flyers.values()),
        bushes=BUSHES,
        bar=Bar(part.mugs, part.pouring),
        dice=dice.table(room),
        boss=rapier.boss(room),
        riddle=rapier.riddle(room),
        owl=[line for line in round_.owl if line.until > room.now],
        top=scores.top(room),
    )
    # A full sky over a stage of long walks or long names passes the bound; the stillest characters then give way.
    excess = len(msgspec.json.encode(snapshot)) - MOST_BYTES
    while excess > 0 and snapshot.walkers:
        excess -= len(msgspec.json.encode(snapshot.walkers.pop(0)))
    return snapshot
