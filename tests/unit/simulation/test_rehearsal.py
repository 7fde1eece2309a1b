from collections import Counter
from random import Random

import msgspec
import pytest

from hellowin.application.bots.names import NAMES, costume_name
from hellowin.application.bots.rehearsal import Rehearsal
from hellowin.client import commands
from hellowin.domain.engine import loop
from hellowin.domain.engine.records import SavedRoom
from hellowin.domain.names.rude_words import is_rude
from hellowin.domain.names.rules import clean_name
from hellowin.domain.wire.base import Refused
from tests.support.games import classic_room


class Stagehand:
    """Ticks a room with a rehearsal in it, and counts the bots' calls by type and by refusal."""

    def __init__(self, *stored, now=1_000_000):
        self.room = classic_room(now, *stored)
        self.rehearsal = Rehearsal(Random(1))
        self.calls = Counter()

    def host(self, *orders):
        for command in orders:
            loop.apply(self.room, None, command)

    def run(self, seconds):
        for _ in range(round(seconds * 1000 / loop.TICK_MS)):
            loop.pass_time(self.room, self.room.now + loop.TICK_MS)
            loop.tick(self.room)
            self.rehearsal.act(self.room, self.call)

    def call(self, player, command):
        self.calls[type(command)] += 1
        try:
            return loop.apply(self.room, player, command)
        except Refused as refusal:
            self.calls[refusal.error] += 1
            return refusal

    def reloaded(self):
        room = self.room
        saved = SavedRoom(room.record, list(room.players.values()), list(room.scores.values()))
        return Stagehand(msgspec.msgpack.decode(msgspec.msgpack.encode(saved), type=SavedRoom), now=room.now)


@pytest.fixture
def hand():
    hand = Stagehand()
    hand.host(commands.SetBots(30))
    hand.run(10)
    hand.calls.clear()
    return hand


def test_bots_come_in_gradually_and_are_marked_as_bots():
    hand = Stagehand()
    hand.host(commands.SetBots(100))
    hand.run(1)
    assert 0 < len(hand.room.present) < 100
    hand.run(4)
    assert (len(hand.room.present), hand.room.people) == (100, 0)


def test_bots_above_the_count_leave_on_the_next_tick(hand):
    hand.host(commands.SetBots(4))
    hand.run(0.2)
    assert list(hand.room.present) == list(hand.room.online) == ["bot-0", "bot-1", "bot-2", "bot-3"]


def test_a_reload_keeps_the_same_bots_and_drops_those_above_the_count(hand):
    hand.host(commands.SetBots(20))
    after = hand.reloaded()
    after.run(0.2)
    assert len(after.room.present) == 20
    after.run(30)
    assert (len(after.room.present), len(after.room.players), after.calls[commands.Register]) == (20, 30, 0)


def test_a_reload_at_the_dice_goes_on_from_each_bots_last_attempt(hand):
    hand.host(commands.SetMultiplier(10), commands.Jump(1, scene=4, step=1))
    hand.run(20)
    after = hand.reloaded()
    after.run(20)
    assert (
        after.room.round.figures.get("rolls", 0) - hand.room.round.figures.get("rolls", 0)
        == after.calls[commands.Roll]
        > 100
    )


def test_the_hosts_own_bots_come_into_a_locked_room():
    hand = Stagehand()
    hand.host(commands.LockRoom(on=True), commands.SetBots(10))
    hand.run(15)
    assert (len(hand.room.present), hand.calls["room locked"]) == (10, 0)


def test_a_kicked_bot_stays_out_for_a_while_and_a_banned_one_for_good(hand):
    hand.host(commands.Kick("bot-1"), commands.Ban("bot-2"))
    hand.run(3)
    assert len(hand.room.present) == 28
    hand.run(30)
    assert "bot-1" in hand.room.present
    assert "bot-2" not in hand.room.present


def test_a_wipe_sends_the_bots_home(hand):
    hand.host(commands.Wipe(1))
    hand.run(20)
    assert hand.room.players == hand.room.online == hand.calls == {}


def test_bots_play_on_after_a_reset(hand):
    hand.host(commands.Reset(1))
    hand.run(30)
    assert hand.room.progress.counts["mugs"] > 0


def test_bots_tap_about_four_times_a_second_and_only_what_is_open(hand):
    hand.host(commands.Jump(1, scene=2))
    hand.run(20)
    assert hand.calls[commands.Click] / 30 / 20 == pytest.approx(4, rel=0.1)
    assert not hand.calls["locked"]
    assert all(hand.calls[command] for command in (commands.Move, commands.Emote, commands.Shoot))


def test_costume_names_are_distinct_valid_and_polite():
    names = {costume_name(number) for number in range(NAMES)}
    assert len(names) == NAMES
    assert all(clean_name(name) == name and not is_rude(name) for name in names)
