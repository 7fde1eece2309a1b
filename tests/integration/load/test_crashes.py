"""`kill -9` in every scene and step, first in mid-play and then in a still room."""

import asyncio

import pytest
from msgspec.structs import asdict

from hellowin.client import commands, connection
from tests.integration.load.party import BRISK, party_at, until_none

LONG = {"pumpkin_base": 2, "pumpkin_per_player": 0, "dice_base": 1000, "boss_hp_base": 100_000}
PASSING_TIME = ("now", "owl", "flyers", "bar", "riddle")
COUNTED_AS = {"click": "clicks", "drink": "mugs", "roll": "rolls", "strike": "strikes"}
IDLING = ("move", "emote", "shoot")
PARTS = {
    "bar": (0, None, ["drink"]),
    "day": (1, None, ["click"]),
    "sunset": (2, None, ["click"]),
    "night": (3, None, ["click"]),
    "circle": (4, 0, ["click"]),
    "dice": (4, 1, ["roll"]),
    "rising": (4, 2, IDLING),
    "twist": (4, 3, IDLING),
    "reveal": (4, 4, IDLING),
    "cursed": (4, 5, ["drink"]),
    "boss": (4, 6, ["strike"]),
    "dawn": (4, 7, IDLING),
}
SAMPLE = {("embedded", "boss"), ("redis", "sunset")}
SWEEP = [
    pytest.param(backend, part, marks=[] if (backend, part) in SAMPLE else pytest.mark.slow)
    for backend in ("embedded", "redis")
    for part in PARTS
]


async def crash(server, party):
    everyone = [party.host, *party.guests]
    server.kill()
    for client in everyone:
        await client.until(lambda client=client: not client.online)
    await asyncio.to_thread(server.start)
    for client in everyone:
        await client.until(lambda client=client: client.online)


async def still_moving(party):
    state = await party.host.snapshot()
    return [
        *(it.id for it in state.walkers if it.zombie or it.walk.arrives_at > state.now - 500),
        *(it.id for it in state.elements if it.open and it.clicks >= it.threshold and it.stage < it.stage_max),
        *(["head count"] if state.limits.players != len(party.guests) else []),
    ]


async def everything_stored(party):
    state = asdict(await party.host.snapshot())
    state["walkers"].sort(key=lambda walker: walker.id)
    lasting = {name: value for name, value in state.items() if name not in PASSING_TIME}
    return lasting | {guest.player: await guest.profile() for guest in party.guests}


@pytest.mark.parametrize(("backend", "part"), SWEEP, indirect=["backend"])
async def test_a_crash_loses_nothing_that_was_acknowledged(start_server, backend, part, monkeypatch):
    monkeypatch.setattr(connection, "backoff_s", lambda _failures, _code: 0.1)
    scene, step, methods = PARTS[part]
    server = start_server(**backend, **BRISK, **LONG)
    async with party_at(server, size=8) as party:
        host = party.host
        assert (await host.send(commands.Jump(host.state.round, scene, step))).ok
        async with party.playing():
            await host.until(lambda: party.succeeded(*methods) >= 10)
            await crash(server, party)
        for guest in party.guests:
            profile = await guest.profile()
            for method, figure in COUNTED_AS.items():
                acknowledged, in_doubt = guest.outcomes[method, "ok"], guest.outcomes[method, "offline"]
                assert acknowledged <= getattr(profile, figure) <= acknowledged + in_doubt, figure

        await until_none(lambda: still_moving(party))
        await until_none(party.disagreements)
        before = await everything_stored(party)
        assert (before["scene"], before["finale"] and before["finale"].step) == (scene, step)
        await crash(server, party)
        assert await everything_stored(party) == before
        await until_none(party.disagreements)

        if part != "dawn":
            move_on = commands.NextScene(scene, force=True) if step is None else commands.NextStep(step + 1, force=True)
            assert (await host.send(move_on)).ok
            await host.until(lambda: host.state.scene > scene if step is None else host.state.finale.step > step)
