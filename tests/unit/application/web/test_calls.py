import asyncio
import json

import pytest

from hellowin.application.web import batch_sender, call_router
from tests.support.venue import PATCH_FIRST, SECRET, Phone, Venue, in_virtual_time, secret_of


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{not json", 1007),
        ("[" * 4000, 1007),
        ('{"method": "time"}', 1007),
        ('{"id": 1e400, "method": "time"}', 1007),
        (json.dumps([{"id": 1, "method": "time"}] * 65), 1007),
        (json.dumps({"id": 1, "method": "time", "data": {"pad": "я" * 9000}}, ensure_ascii=False), 1009),
    ],
    ids=["not json", "nested", "no id", "absurd id", "65 calls", "too many bytes"],
)
@in_virtual_time
async def test_a_malformed_frame_closes_its_own_socket_only(text, code):
    async with Venue() as venue:
        ann, vandal = await venue.join("Ann"), await venue.connect()
        await vandal.say(text)
        assert vandal.close_code == code
        assert (await ann.call("me"))["ok"]


@pytest.mark.parametrize(
    ("method", "data", "field"),
    [
        ("click", {}, "element"),
        ("move", {"x": "left", "y": 1}, "x"),
        ("move", {"x": 1, "y": 1e300}, "y"),
        ("roll", {"attempt": 10**40}, "attempt"),
        ("emote", {"emoji": "💩"}, "emoji"),
        ("register", {"name": "Ann", "look": {"hat": 8}}, "hat"),
        ("connect", {"playerSecret": "a" * 16 + "\n"}, "playerSecret"),
    ],
)
@in_virtual_time
async def test_a_bad_request_names_its_field(method, data, field):
    async with Venue() as venue:
        reply = await (await venue.join("Ann")).call(method, **data)
        assert reply["error"] == "bad request"
        assert field in reply["detail"]


@in_virtual_time
async def test_a_moderators_call_is_forbidden_before_its_data_is_read_and_the_servers_own_are_unknown():
    async with Venue() as venue:
        ann = await venue.join("Ann")
        assert (await ann.call("reset", round="nonsense"))["error"] == "forbidden"
        assert (await (await venue.moderator()).call("move.scene", round=1, scene=1))["error"] == "unknown method"


@in_virtual_time
async def test_the_calls_of_one_frame_take_effect_in_order_and_may_leave_out_data():
    async with Venue(**PATCH_FIRST) as venue:
        phone = Phone(venue.gateway)
        calls = [
            {"method": "click", "data": {"element": "pumpkin-1"}},
            {"method": "connect", "data": {"playerSecret": secret_of("Ann")}},
            {"method": "register", "data": {"name": "Ann"}},
            {"method": "click", "data": {"element": "pumpkin-1"}},
            {"method": "me"},
            {"method": "state", "data": None},
        ]
        await phone.say(json.dumps([{"id": number} | call for number, call in enumerate(calls)]))
        assert "connect" in (await phone.reply(0))["detail"]
        assert (await phone.reply(4))["player"]["clicks"] == (await phone.reply(5))["state"]["total"] == 1


@in_virtual_time
async def test_a_flood_is_answered_in_full_but_read_slowly_and_a_moderator_is_exempt():
    async with Venue(**PATCH_FIRST) as venue:
        ann, host, now = await venue.join("Ann"), await venue.moderator(), asyncio.get_running_loop().time
        began = now()
        calls = [await ann.send("click", element="pumpkin-1") for _ in range(2000)]
        took_s, errors = now() - began, [(await ann.reply(call)).get("error") for call in calls]
        assert took_s > 5
        assert set(errors) == {None, "rate limited"}
        assert errors.count(None) <= 41 + 20 * took_s

        calls = [await host.send("click", element="pumpkin-1") for _ in range(200)]
        assert all([(await host.reply(call))["ok"] for call in calls])


@in_virtual_time
async def test_with_no_ticker_new_calls_are_busy_and_a_call_in_doubt_closes_its_socket():
    async with Venue(**PATCH_FIRST) as venue:
        ann, bob = await venue.join("Ann"), await venue.join("Bob")
        await venue.stop_ticker()
        in_doubt = await ann.send("click", element="pumpkin-1")
        await asyncio.sleep(4)
        assert (await bob.call("click", element="pumpkin-2"))["error"] == "busy"
        assert await ann.reply(in_doubt) is None
        assert (ann.close_code, bob.close_code) == (1013, None)

        venue.start_ticker()
        await asyncio.sleep(1)
        assert (await bob.call("click", element="pumpkin-2"))["ok"]
        assert (await bob.call("me"))["player"]["clicks"] == 1


@in_virtual_time
async def test_past_the_bound_on_calls_in_flight_the_answer_is_busy(monkeypatch):
    monkeypatch.setattr(batch_sender, "MOST_IN_FLIGHT", 5)
    async with Venue(**PATCH_FIRST) as venue:
        ann = await venue.join("Ann")
        calls = [await ann.send("click", element="pumpkin-1") for _ in range(8)]
        assert [(await ann.reply(call)).get("error") for call in calls] == [None] * 5 + ["busy"] * 3
        assert (await ann.snapshot()).total == 5


@in_virtual_time
async def test_taps_that_outrun_the_frames_are_busy_until_the_next_frame_and_other_calls_are_not(monkeypatch):
    monkeypatch.setattr(call_router, "MOST_TAPS", 5)
    async with Venue(**PATCH_FIRST) as venue:
        ann = await venue.join("Ann")
        calls = [await ann.send("click", element="pumpkin-1") for _ in range(7)] + [await ann.send("me")]
        assert [(await ann.reply(call)).get("error") for call in calls] == [None] * 5 + ["busy", "busy", None]
        assert (await ann.call("click", element="pumpkin-1"))["ok"]
        assert (await ann.snapshot()).total == 6


@in_virtual_time
async def test_after_a_jump_the_time_left_leaves_out_what_was_skipped():
    async with Venue() as venue:
        host = await venue.moderator()
        await host.call("pace", minutes=15)
        await host.call("jump", round=1, scene=4, step=6)
        assert 60_000 < host.seen("panel")[-1]["leftMs"] < 180_000


@in_virtual_time
async def test_nan_and_half_an_emoji_get_a_reply_though_json_forbids_them():
    async with Venue() as venue:
        ann = await venue.join("Ann")
        for number in (float("nan"), float("inf")):
            assert "$.x" in (await ann.call("move", x=number, y=1))["detail"]
        assert (await ann.call("register", name="Ann\ud83c"))["player"]["name"] == "Ann?"


@in_virtual_time
async def test_a_state_holds_no_call_that_was_sent_after_it():
    async with Venue(**PATCH_FIRST) as venue:
        ann, click = await venue.join("Ann"), {"method": "click", "data": {"element": "pumpkin-1"}}
        await ann.say(json.dumps([{"id": 10} | click, {"id": 11, "method": "state"}, {"id": 12} | click]))
        assert (await ann.reply(11))["state"]["total"] == 1


@in_virtual_time
async def test_the_host_signs_in_and_hears_of_the_stores_problems_while_nothing_can_be_committed():
    async def problems():
        return ["The disk is full."]

    async with Venue() as venue:
        await venue.stop_ticker()
        host = Phone(venue.start_gateway(problems=problems))
        assert (await host.call("connect", moderatorSecret=SECRET))["moderator"]
        health = await host.call("health")
        assert (health["ready"], health["problems"]) == (False, ["The disk is full."])


@in_virtual_time
async def test_a_jump_tells_of_the_scene_and_step_that_it_enters():
    async with Venue() as venue:
        host = await venue.moderator()
        await host.call("jump", round=1, scene=4, step=5)
        assert host.seen("scene", scene=4)
        assert host.seen("finale", step=5)
