"""One socket's trouble stays its own, and a process that has failed never lingers."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support.caller import Caller
from tests.support.processes import Process, eventually, free_port
from tests.support.venue import Venue, in_virtual_time, until


def test_frames_offered_to_a_peer_that_has_just_left_are_harmless(tmp_path, cleanup):
    port, here = free_port(), Path(__file__).parent
    options = ["--interface", "asginl", "--runtime-mode", "st", "--port", str(port), "--working-dir", str(here)]
    granian = Process([sys.executable, "-m", "granian", *options, "late_sender:app"], tmp_path / "granian.log")
    cleanup.callback(granian.kill)
    granian.start()

    def look_in():
        with suppress(ConnectionRefusedError):
            Caller(f"ws://127.0.0.1:{port}/ws").close()
            return True

    eventually(look_in)
    eventually(lambda: "The wire held" in granian.log or "Traceback" in granian.log)
    assert "Traceback" not in granian.log


@in_virtual_time
async def test_a_gateway_fails_with_its_first_loop_even_if_another_will_not_be_cancelled():
    venue, over = Venue(), asyncio.Event()

    async def deaf_follow(_sender, _take, begun):
        begun()
        while not over.is_set():
            with suppress(asyncio.CancelledError):
                await over.wait()
        raise asyncio.CancelledError

    async def broken_push(_batch):
        raise ZeroDivisionError

    venue.backend.feed.follow, venue.backend.queue.push = deaf_follow, broken_push
    gateway = venue.start_gateway()
    try:
        assert not await gateway.is_ready()
        await until(gateway.task.done)
    finally:
        over.set()
    with pytest.raises(ZeroDivisionError):
        gateway.task.result()


@in_virtual_time
async def test_a_stalled_socket_that_is_owed_much_is_seldom_tried_and_still_gets_it_all():
    async with Venue() as venue:
        host = await venue.moderator()
        host.stalled = True
        calls = [await host.send("state") for _ in range(100)]
        host.offer = Mock(wraps=host.offer)
        await asyncio.sleep(5)
        assert 1 <= host.offer.call_count <= 10
        too_many = await host.send("state")

        host.stalled = False
        assert all([(await host.reply(call))["ok"] for call in calls])
        assert (await host.reply(too_many))["error"] == "busy"
