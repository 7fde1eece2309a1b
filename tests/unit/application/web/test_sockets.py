import asyncio

from hellowin.application.web.socket_registry import LEAST_SPARE
from tests.support.venue import SECRET, Phone, Venue, in_virtual_time, until


@in_virtual_time
async def test_a_full_room_turns_guests_away_but_never_the_host():
    async with Venue() as venue:
        small = venue.start_gateway(max_sockets=1)
        ann, late = await venue.join("Ann", small), Phone(small)
        strangers = [Phone(small) for _ in range(LEAST_SPARE // 2)]
        assert (await late.call("connect"), late.close_code) == (None, 4001)

        strangers += [Phone(small) for _ in range(200)]
        host = await venue.connect(small, moderatorSecret=SECRET)
        assert (await host.call("health"))["sockets"] == 1 + LEAST_SPARE
        await asyncio.sleep(5)
        assert {it.close_code for it in strangers} == {4001}
        assert ann.close_code is host.close_code is None


@in_virtual_time
async def test_sockets_that_never_said_connect_give_way_to_a_guest():
    async with Venue() as venue:
        small = venue.start_gateway(max_sockets=2)
        oldest, newer = Phone(small), Phone(small)
        ann = await venue.join("Ann", small)
        await asyncio.sleep(5)
        assert (oldest.close_code, newer.close_code, ann.close_code) == (4001, None, None)


@in_virtual_time
async def test_a_shutdown_asks_everyone_back():
    async with Venue() as venue:
        ann = await venue.join("Ann")
        venue.gateway.shut_down()
        assert ann.close_code == Phone(venue.gateway).close_code == 1012


@in_virtual_time
async def test_a_silent_socket_is_pinged_then_closed_and_any_frame_keeps_it():
    async with Venue() as venue:
        ann, bob = await venue.join("Ann"), await venue.join("Bob")
        await until(lambda: ann.seen("ping") and bob.seen("ping"), within_s=12)
        await ann.call("time")
        await until(lambda: bob.close_code == 1001, within_s=21)
        assert ann.close_code is None
