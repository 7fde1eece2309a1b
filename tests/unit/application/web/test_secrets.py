import asyncio

from hellowin.adapters.clock import SystemClock
from hellowin.application.web.secret_checker import SecretChecker
from tests.support.venue import SECRET, Phone, Venue, in_virtual_time

PIN = "0731"


async def sign_in(gateway, secret, **data):
    phone = Phone(gateway)
    reply = await phone.call("connect", moderatorSecret=secret, **data)
    phone.close()
    return reply


async def guess(gateways, count=100, **data):
    """Returns how many of the guesses were compared with the secret."""
    tries = [sign_in(gateways[it % len(gateways)], f"x{it}", **data) for it in range(count)]
    return sum(reply["ok"] for reply in await asyncio.gather(*tries))


@in_virtual_time
async def test_guesses_at_a_short_secret_are_limited_for_all_web_processes_together():
    async with Venue() as venue:
        gateways = [venue.start_gateway(secret=PIN) for _ in range(4)]
        assert await guess(gateways[:1]) == 10
        await asyncio.sleep(1)
        assert (await sign_in(gateways[3], PIN))["error"] == "rate limited"
        assert sum([await guess(gateways, 8) for _ in range(200)]) <= 200 // 10 + len(gateways)

        await asyncio.sleep(40)
        assert (await sign_in(gateways[3], PIN))["moderator"]


@in_virtual_time
async def test_a_host_who_has_signed_in_comes_back_to_any_process_while_somebody_guesses():
    async with Venue() as venue:
        first, second = (venue.start_gateway(secret=PIN, pass_key="the room's own") for _ in range(2))
        given = (await sign_in(first, PIN))["moderatorPass"]
        await guess([second])
        assert (await sign_in(second, PIN, moderatorPass=given))["moderator"]
        assert (await sign_in(second, PIN, moderatorPass="0" * 32))["error"] == "rate limited"
        assert await guess([second], moderatorPass=given) == 0


@in_virtual_time
async def test_a_long_secret_always_works_and_right_guesses_cost_nothing():
    async with Venue() as venue:
        assert await guess([venue.gateway]) == 100
        assert (await sign_in(venue.gateway, SECRET))["moderator"]
        short = venue.start_gateway(secret=PIN)
        assert all([(await sign_in(short, PIN))["moderator"] for _ in range(30)])


@in_virtual_time
async def test_guesses_are_logged_in_a_few_lines_that_repeat_none_of_them(caplog):
    async with Venue() as venue:
        gateway = venue.start_gateway(secret=PIN)
        for _ in range(50):
            await guess([gateway], 20)
    assert ["guessing" in it for it in caplog.messages] == [False, True]
    assert "x1" not in caplog.text


@in_virtual_time
async def test_the_log_counts_the_guesses_of_all_rooms_together(caplog):
    server = SecretChecker([PIN], SystemClock())
    for room in range(11):
        assert not await server.with_secret(f"the long secret of room {room}").accepts("0000")
    assert "(11 tries so far)" in caplog.text
