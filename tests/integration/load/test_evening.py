"""Bots play a real server from the bar to dawn."""

import asyncio

import pytest

from hellowin.client import events
from hellowin.load.crowd.driver import lead
from tests.integration.load.party import BRISK, party_at, until_none

GOALS = ("pumpkin", "bonfire", "circle", "bar", "cursed_drinks", "cursed_zombies", "boss_hp", "dice")
SHORT = (
    {f"{goal}_per_player": 0 for goal in GOALS}
    | {f"{goal}_base": 1 for goal in GOALS}
    | {"boss_hp_base": 20, "scene_stage_max": "0,1,2,3", "bonfire_stage_max": "0,0,1,2", "circle_stages": 1}
)


@pytest.mark.quick_case("redis")
async def test_bots_earn_every_scene_and_their_mirrors_end_equal_to_the_server(start_server, backend):
    server, heard = start_server(**backend, **BRISK, **SHORT), []
    async with party_at(server) as party:
        host = party.host
        with party.guests[0].listening(heard.append):
            async with party.playing():
                leading = asyncio.create_task(lead(host))
                await party.guests[0].until(lambda: party.guests[0].state.setting == "dawn")
                leading.cancel()
        await until_none(party.disagreements)
        reveal = (await host.snapshot()).finale.reveal

    earned = [(event.scene, event.step) for event in heard if isinstance(event, events.Ready)]
    assert earned[:10] == [(scene, None) for scene in range(4)] + [(4, step) for step in range(6)]
    assert [event.step for event in heard if isinstance(event, events.StepEntered)] == list(range(8))
    assert reveal.clicks == party.succeeded("click")
    assert (reveal.mugs, reveal.strikes) == (party.succeeded("drink"), party.succeeded("strike"))
    assert reveal.strikes == SHORT["boss_hp_base"]
    assert host.panel.faults == []
