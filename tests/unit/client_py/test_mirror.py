from random import Random

import msgspec
import pytest

from hellowin.application.bots.rehearsal import Rehearsal
from hellowin.client import commands, events, mirror, views
from hellowin.client.frames import decode_event
from hellowin.domain.engine import loop
from hellowin.domain.engine.screens.counters import take_delta
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.protocol import SnapshotTaken
from hellowin.domain.wire.base import Refused
from tests.support.games import classic_room


def over_the_wire(event):
    return decode_event(msgspec.Raw(msgspec.json.encode(event)))


class MirroredRoom:
    def __init__(self, bots):
        self.room = classic_room(1_000_000)
        self.rehearsal = Rehearsal(Random(2))
        self.mirrored = over_the_wire(SnapshotTaken(snapshot_of(self.room))).state
        self.call(None, commands.SetBots(bots))

    def call(self, player, command):
        try:
            return loop.apply(self.room, player, command)
        except Refused as refusal:
            return refusal

    def pass_time(self, seconds, *, playing):
        for _ in range(seconds * 1000 // loop.TICK_MS):
            if playing:
                self.rehearsal.act(self.room, self.call)
            self.room.now += loop.TICK_MS
            loop.tick(self.room)
            for transition in self.room.due:
                self.call(None, transition)
            for event in take_delta(self.room).events:
                self.mirrored = mirror.apply(self.mirrored, over_the_wire(event))

    def differences(self):
        return mirror.differences(self.mirrored, snapshot_of(self.room))

    def move_on(self):
        scene, step = self.room.progress.scene, self.room.progress.step
        self.call(None, commands.NextScene(scene, True) if step is None else commands.NextStep(step + 1, True))


@pytest.mark.parametrize("bots", [6, 110])
def test_events_keep_a_mirror_equal_to_the_snapshot_all_evening(bots):
    evening, visited = MirroredRoom(bots), set()
    while "dawn" not in visited:
        evening.pass_time(1, playing=False)
        visited.add(evening.room.act.name)
        evening.pass_time(20, playing=True)
        evening.call(None, commands.Rename(evening.mirrored.walkers[0].id, f"Guest {len(visited)}"))
        evening.pass_time(30, playing=False)
        assert evening.differences() == {}, evening.room.act.name
        visited.add(evening.room.act.name)  # the bots may have reached the next one
        evening.move_on()
    assert visited == set(evening.mirrored.acts)


def test_a_mirror_that_missed_an_event_differs():
    evening = MirroredRoom(3)
    evening.pass_time(10, playing=True)
    evening.pass_time(10, playing=False)
    mirror.apply(evening.mirrored, events.WalkerLeft(evening.mirrored.walkers[0].id))
    assert list(evening.differences()) == ["walkers"]


def walker(started_at=0, **changes):
    walk = views.Walk([(started_at, 50)], started_at, started_at)
    return views.Walker("me", "Ada", views.Look(), (1, 2), 0, walk, **changes)


def test_late_news_of_your_character_keeps_the_newer_walk():
    me = mirror.apply_own(walker(started_at=20), events.You(walker(started_at=10, mug="full")))
    assert (me.mug, me.walk.started_at) == ("full", 20)


def test_a_new_act_sends_your_character_home_with_empty_hands():
    me = mirror.apply_own(walker(mug="full", armed=True, zombie=True), events.Regrouped(1, 500))
    assert (me.walk.path, me.mug, me.armed, me.zombie) == ([(1, 2)], None, False, False)


def test_leaving_the_stage_does_not_take_your_character_away():
    assert mirror.apply_own(walker(), events.WalkerLeft("me")) == walker()
    assert mirror.apply_own(walker(), events.You(None)) is None
