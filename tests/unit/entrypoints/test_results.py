"""The export reads a room in pages, between which the room plays on."""

import pytest

from hellowin.domain.wire.base import Refused
from hellowin.domain.wire.internal import GetResults
from hellowin.entrypoints.web.routes import results
from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time

TENS_OF_CLICKS = {"Ann": 2, "Bob": 1, "Cat": 1, "Dan": 0, "Eve": 0}


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(results, "PLAYERS_AT_ONCE", 2)


async def click(phone, tens):
    for _ in range(10 * tens):
        assert (await phone.call("click", element="pumpkin-1"))["ok"]


async def results_around(venue, interruption):
    """`interruption` is given the phones by name, once the first page has been read."""
    phones, queries = {name: await venue.join(name) for name in TENS_OF_CLICKS}, venue.gateway.queries
    for name, tens in TENS_OF_CLICKS.items():
        await click(phones[name], tens)
    ask = queries.ask

    async def interrupted(command, reply):
        answer = await ask(command, reply)
        if isinstance(command, GetResults):
            assert len(answer.players) <= 2
            queries.ask = ask
            await interruption(phones)
        return answer

    queries.ask = interrupted
    return [(it.rank, it.name, it.points) for it in (await results.results_of(queries)).players]


@in_virtual_time
async def test_someone_who_overtakes_during_the_export_is_listed_once_as_they_stood():
    async with Venue(**PATCH_FIRST, pumpkin_base=1000) as venue:
        rows = await results_around(venue, lambda phones: click(phones["Eve"], 3))
    assert rows == [(1, "Ann", 2), (2, "Bob", 1), (2, "Cat", 1), (4, "Dan", 0), (4, "Eve", 0)]


@in_virtual_time
async def test_someone_who_is_banned_during_the_export_is_left_out():
    async with Venue(**PATCH_FIRST, pumpkin_base=1000) as venue:
        host = await venue.moderator()
        rows = await results_around(venue, lambda it: host.call("player.ban", player=it["Cat"].connection.player))
    assert rows == [(1, "Ann", 2), (2, "Bob", 1), (3, "Dan", 0), (3, "Eve", 0)]


@in_virtual_time
async def test_a_wipe_during_the_export_gives_a_refusal_and_not_half_a_list():
    async with Venue(**PATCH_FIRST, pumpkin_base=1000) as venue:
        host = await venue.moderator()
        with pytest.raises(Refused, match="not now"):
            await results_around(venue, lambda _phones: host.call("wipe", round=1))
