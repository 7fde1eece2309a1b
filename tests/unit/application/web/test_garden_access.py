import asyncio

from tests.support.venue import Venue, in_virtual_time, secret_of, until

PLAY = {"key": "k", "command": {"type": "firework"}}


@in_virtual_time
async def test_a_banned_player_loses_the_garden_too():
    async with Venue() as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        assert (await ann.call("garden.state"))["ok"]
        await host.call("player.ban", player=ann.connection.player, on=True)
        await until(lambda: ann.seen("removed"))
        assert (await ann.call("garden.state"))["error"] == "banned"


@in_virtual_time
async def test_a_ban_in_the_commit_that_opens_a_garden_still_closes_it():
    async with Venue() as venue:
        ann, host = await venue.connect(playerSecret=secret_of("Ann")), await venue.moderator()
        await asyncio.gather(ann.send("garden.state"), host.send("player.ban", player=ann.connection.player))
        assert (await ann.call("garden.state"))["error"] == "banned"


@in_virtual_time
async def test_only_a_moderator_grants_or_revokes_and_only_for_a_player_whom_the_room_knows():
    async with Venue() as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        for method in ("garden.grant", "garden.revoke"):
            assert (await ann.call(method, player=ann.connection.player, candy=1, key="k"))["error"] == "forbidden"
            assert (await host.call(method, player="nobody", candy=1, key="k"))["error"] == "no target"
            assert (await host.call(method, player=ann.connection.player, candy=1, key="k"))["ok"]


@in_virtual_time
async def test_a_garden_that_is_played_takes_a_place_in_the_room_and_one_that_is_looked_at_does_not():
    async with Venue(max_players=2) as venue:
        phones = [await venue.connect(playerSecret=secret_of(name)) for name in ("Ann", "Bob", "Cy")]
        assert [(await phone.call("garden.state")).get("error") for phone in phones] == [None] * 3
        assert [(await phone.call("garden.now", **PLAY)).get("error") for phone in phones] == [None, None, "room full"]


@in_virtual_time
async def test_a_garden_dates_from_the_first_look_until_a_wipe_and_needs_no_ticker_once_it_is_open():
    async with Venue() as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        await ann.call("garden.state")
        await asyncio.sleep(1)
        await ann.call("garden.now", **PLAY)
        await host.call("wipe", round=1)
        await ann.call("garden.state")
        await venue.stop_ticker()
        assert (await ann.call("garden.state"))["ok"]
        looked, played, wiped, again = (since_ms for *_, since_ms in venue.gateway.gardens.calls)
        assert looked == played < wiped == again
