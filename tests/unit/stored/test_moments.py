"""An evening that 0.2.0 stored at any moment shows what it showed, and comes to the same points after a restart."""

import gzip
from dataclasses import replace
from random import Random

import msgspec
import pytest

from hellowin.application.messages import Stored
from hellowin.application.migration.upgrade import upgraded
from hellowin.application.ticker.records import RecordKeeper
from hellowin.application.traffic import ByteRations
from hellowin.domain.engine import loop
from hellowin.domain.engine.players import presence
from hellowin.domain.engine.screens.counters import take_delta
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.game import Game
from hellowin.shows.files import read_show
from tests.fixtures.school.stored import FORMAT_2
from tests.fixtures.school.visit import assert_same, steady

MOMENTS = msgspec.msgpack.decode(gzip.decompress((FORMAT_2 / "moments.msgpack.gz").read_bytes()))
AWAY_MS, PLAYED_ON_MS = 60_000, 35_000
GAME = Game(read_show("family").show)


def opened(moment, away_ms):
    saved = RecordKeeper.read(upgraded(msgspec.convert(MOMENTS[moment]["stored"] | {"format": 2}, Stored))).saved
    return replace(GAME, random=Random(0)).open_room(saved.record.now + away_ms, ByteRations(), saved)


@pytest.mark.parametrize("moment", MOMENTS)
def test_it_shows_what_it_showed(moment):
    states = MOMENTS[moment]["state"], msgspec.json.encode(snapshot_of(opened(moment, 0)))
    then, now = (steady({"state": msgspec.json.decode(it)}) for it in states)
    for team in then["state"]["teams"]:
        del team["members"]  # among whom bots were counted then
    assert_same(then, now)


@pytest.mark.parametrize("moment", MOMENTS)
def test_it_goes_on_to_the_same_points_and_traits(moment):
    room = opened(moment, AWAY_MS)
    room.record.host.auto = False
    for player in list(room.present.values()):
        presence.arrive(room, player.id, player.bot)
    for _ in range(PLAYED_ON_MS // loop.TICK_MS):
        loop.pass_time(room, room.now + loop.TICK_MS)
        loop.tick(room)
        take_delta(room)
    outcome = {it.id: [room.scores[it.id].points, it.character.traits] for it in room.present.values()}
    assert outcome == MOMENTS[moment]["later"]
    assert not room.record.host.faults
