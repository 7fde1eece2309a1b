"""A show between the web process, the store and the room."""

import asyncio

import pytest
from msgspec import msgpack

from hellowin.application import loose_blobs
from hellowin.application.errors import OutcomeUnknown
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.shows import show_cache
from hellowin.domain.wire.base import Refused
from hellowin.shows.files import document_of, show_of
from hellowin.shows.stored import id_of, show_from, stored_form
from tests.support.venue import Venue, in_virtual_time, until
from tests.support.virtual_time import VirtualClock

SHORT = show_of({"title": "Short", "villain": "Count", "acts": [{"name": "day"}, {"name": "dawn"}]})
RENAMED = show_of(document_of(SHORT) | {"title": "Renamed"})
SHORTER = show_of({"title": "Shorter", "acts": [{"name": "boss"}, {"name": "dawn"}]})


async def stored_titles(venue):
    blobs = venue.backend.blobs
    return {show_from(await blobs.get(FIRST_ROOM, it)).title for it in await blobs.sizes(FIRST_ROOM)}


def test_a_stored_show_is_a_plain_table_with_the_fields_of_its_file():
    table = msgpack.decode(stored_form(SHORT))
    assert table.keys() >= document_of(SHORT).keys()
    assert (table["villain"], table["acts"][0]["backdrop"]) == ("Count", "day")
    assert show_from(stored_form(SHORT)) == SHORT


@in_virtual_time
async def test_only_the_shows_in_use_stay_stored_and_none_is_in_the_rooms_records():
    async with Venue() as venue:
        show, host = venue.gateway.show, await venue.moderator()
        await show.save(SHORT)
        await host.call("reset", round=1)
        revision = (await show.save(RENAMED)).revision
        assert await stored_titles(venue) == {"Renamed"}
        with pytest.raises(Refused, match="show changed"):
            await show.save(SHORTER, over=revision - 1)
        assert await stored_titles(venue) == {"Renamed"}

        assert (await show.save(SHORTER, over=revision)).acts_wait
        await venue.stop_ticker()
        venue.start_ticker()
        assert (await host.snapshot()).acts == ["day", "dawn"]
        assert await stored_titles(venue) == {"Renamed", "Shorter"}
        await host.call("wipe", round=2)
        assert (await stored_titles(venue), (await host.snapshot()).acts) == ({"Shorter"}, ["boss", "dawn"])
        assert b"Shorter" not in msgpack.encode(await venue.backend.store.load())
        await show.save(None)
        await host.call("reset", round=3)
        assert await stored_titles(venue) == set()


@in_virtual_time
async def test_another_web_process_reads_the_show_and_serves_it_while_the_room_is_silent():
    async with Venue() as venue:
        other = venue.start_gateway()
        await venue.gateway.show.save(SHORT)
        shows = await asyncio.gather(*(other.show.for_guests() for _ in range(5)))
        assert {it.worded.show.title for it in shows} == {"Short"}
        await venue.stop_ticker()
        assert await other.show.for_guests() is shows[0]


@in_virtual_time
async def test_a_show_whose_save_never_reached_the_room_expires(monkeypatch):
    monkeypatch.setattr(loose_blobs, "LOOK_EVERY_S", 1)

    async def killed(*_):
        raise OutcomeUnknown

    async with Venue() as venue:
        await venue.gateway.show.save(SHORT)
        monkeypatch.setattr(venue.gateway.queries, "ask", killed)
        with pytest.raises(OutcomeUnknown):
            await venue.gateway.show.save(SHORTER)
        venue.start(loose_blobs.keep_dropping_loose(venue.backend.blobs, clock := VirtualClock()))
        await asyncio.sleep(2)
        assert await stored_titles(venue) == {"Short", "Shorter"}
        clock.unix_jump_s = loose_blobs.LOOSE_MS / 1000
        await asyncio.sleep(2)
        assert await stored_titles(venue) == {"Short"}


@in_virtual_time
async def test_a_damaged_show_is_reported_and_the_room_plays_the_servers_until_another_is_saved():
    async with Venue() as venue:
        await venue.gateway.show.save(SHORT)
        await venue.stop_ticker()
        venue.backend.store.blobs[id_of(stored_form(SHORT))].data = b"boo"
        venue.start_ticker()
        host = await venue.moderator()
        await until(lambda: any("show cannot be read" in str(it["faults"]) for it in host.seen("panel")))
        assert (await venue.gateway.show.latest())[1].worded.show.title == "Hellowin"
        await venue.gateway.show.save(SHORTER)
        assert (await host.snapshot()).views["show"]["title"] == "Shorter"


def test_the_shows_that_were_used_longest_ago_leave_the_cache():
    cache, third = show_cache.ShowCache(), show_cache.MOST_BYTES // 3
    for name in "abc":
        cache.get("a")
        cache.keep(name, name, third)
    assert [cache.get(name) for name in "abc"] == ["a", None, "c"]
