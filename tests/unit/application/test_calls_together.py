"""Calls that a mechanic answers together come out just as they would one by one."""

import asyncio
from random import Random

import msgspec
import pytest

from hellowin.application.messages import Batch, Call, Stored
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.domain.engine.players import scores
from hellowin.domain.engine.slices import at_once
from hellowin.domain.mechanics.ritual.wire import Click
from hellowin.domain.wire import commands
from tests.support.games import classic_game
from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time

PLAYERS = [f"p{number}" for number in range(8)]


def some_calls(random):
    orders = [commands.Ban("p0"), commands.Ban("p0", on=False), *map(commands.LockRoom, (True, False, False))]
    orders += map(commands.Pause, (True, False, False))
    for _ in range(60):
        player, chance = random.choice([*PLAYERS, None]), random.random()
        if chance < 0.03:
            yield Call(None, random.choice(orders), moderator=True)
        elif chance < 0.06:
            yield Call(player if player in PLAYERS[:5] else None, commands.Register("Ann"))
        else:
            yield Call(player, Click(random.choice(["bonfire", "turnip", *["pumpkin-1", "pumpkin-2"] * 20])))


def played(seed, size):
    """Every reply, and the room at the end, with the same calls cut into batches of this size."""
    game, now, random = classic_game(random=Random(0), pumpkin_base=200, **PATCH_FIRST), 10**12, Random(seed)
    loaded = at_once(LoadedRoom.loading("term", game, Stored("", b"", {}, []), lambda: now, set()))
    replies, number = [], 0
    for turn in range(30):
        calls = list(some_calls(random))
        batches = [Batch("web", number := number + 1, calls[at : at + size]) for at in range(0, len(calls), size)]
        commit, _ = loaded.cycle(batches, None, now + 300 * turn)
        answers = commit.mail["web"].answers
        replies += [answers[batch.number].get(place) for batch in batches for place in range(len(batch.calls))]
    room = loaded.room
    return replies, msgspec.to_builtins((room.record, room.scores, room.mechanics.states()))


@pytest.mark.parametrize("seed", range(4))
def test_clicks_among_refusals_bans_locks_and_pauses_get_the_same_replies_and_leave_the_same_room(seed):
    replies, room = played(seed, size=60)
    assert (replies, room) == played(seed, size=1)
    assert {it.name for it in replies if it} >= {"ok", "locked", "unknown element"}


@in_virtual_time
async def test_an_error_among_clicks_fails_only_the_click_that_caused_it(monkeypatch, caplog):
    async with Venue(**PATCH_FIRST) as venue:
        phones = [await venue.join(name) for name in ("Ann", "Bob", "Cyd")]
        is_human_pace, bob = scores.is_human_pace, phones[1].connection.player
        monkeypatch.setattr(scores, "is_human_pace", lambda room, it: 1 / (it.id != bob) and is_human_pace(room, it))
        await asyncio.sleep(0.3)
        calls = [await phone.send("click", element="pumpkin-1") for phone in phones]
        replies = [await phone.reply(call) for phone, call in zip(phones, calls, strict=True)]
        assert [it.get("error") for it in replies] == [None, "internal error", None]
        assert (await phones[0].snapshot()).total == 2
        assert "ZeroDivisionError" in caplog.text
