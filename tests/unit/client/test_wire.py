"""The pages and the server have one protocol."""

import json
import subprocess
from pathlib import Path
from random import Random

import msgspec

from hellowin.application.bots.rehearsal import Rehearsal
from hellowin.client import commands, mirror
from hellowin.client.frames import decode_event
from hellowin.domain.engine import loop
from hellowin.domain.engine.screens.counters import take_delta
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.protocol import EVENTS, SetTeams, SnapshotTaken
from hellowin.domain.wire.base import Event, Refused
from ops import wire_types
from tests.support.games import classic_room

BATCH_MS = 2000
ACT_MS = 30_000


def test_wire_js_is_what_the_python_types_give():
    assert wire_types.TARGET.read_text("utf-8") == wire_types.generate(), "run: python ops/wire_types.py"


def record_evening():
    """Batches of encoded events, from a snapshot through every act to a new round."""
    room, bots = classic_room(1_000_000), Rehearsal(Random(2))

    def call(player, command):
        try:
            return loop.apply(room, player, command)
        except Refused as refusal:
            return refusal

    def play(ms):
        events = []
        for _ in range(ms // loop.TICK_MS):
            bots.act(room, call)
            room.now += loop.TICK_MS
            loop.tick(room)
            for transition in room.due:
                call(None, transition)
            events += map(msgspec.json.encode, take_delta(room).events)
        return events

    yield [msgspec.json.encode(SnapshotTaken(snapshot_of(room)))]
    call(None, commands.SetBots(12))
    call(None, SetTeams(2))
    for act in range(len(room.show.acts)):
        yield from (play(BATCH_MS) for _ in range(ACT_MS // BATCH_MS))
        call(None, commands.Rename(snapshot_of(room).walkers[0].id, f"Guest {act}"))
        scene, step = room.progress.scene, room.progress.step
        call(None, commands.NextScene(scene, True) if step is None else commands.NextStep(step + 1, True))
    call(None, commands.SetBots(6))
    yield play(ACT_MS)
    call(None, commands.Reset(snapshot_of(room).round))
    yield play(ACT_MS)


def comparable(state):
    return state | {"walkers": sorted(state["walkers"], key=lambda walker: walker["id"])}


def test_an_evening_leaves_the_pages_and_the_python_client_with_the_same_room():
    batches = [[msgspec.Raw(event) for event in batch] for batch in record_evening()]
    script = Path(__file__).with_name("replay.js")
    replayed = subprocess.run(["node", script], input=msgspec.json.encode(batches), stdout=subprocess.PIPE, check=True)
    state, heard = None, set()
    for batch, theirs in zip(batches, json.loads(replayed.stdout), strict=True):
        for event in map(decode_event, batch):
            state = mirror.apply(state, event)
            heard.add(type(event))
        assert comparable(theirs) == comparable(json.loads(msgspec.json.encode(state)))
    unheard = {name for name, kind in EVENTS.items() if kind.apply is not Event.apply and kind not in heard}
    assert unheard == {"panel"}  # which is no part of the room
