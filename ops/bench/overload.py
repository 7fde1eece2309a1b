"""5,000 players click twice a second, then 16 times a second for 10 s, which is far past capacity, then twice again."""

import asyncio
import random
import secrets
import time
from collections import deque
from dataclasses import dataclass
from itertools import cycle

import click
import uvloop
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from ops.bench.support.rig import Rig, header, rig, row
from tests.support.processes import PATCH_FIRST

PLAYERS, JOINING_AT_ONCE = 5000, 250
ROW_S = 2
RATES = (2, 2, 16, 16, 16, 16, 16, 2, 2, 2, 2)  # one for each row
CLICKS = [b'{"id":1,"method":"click","data":{"element":"pumpkin-%d"}}' % number for number in range(1, 19)]


@dataclass
class Tally:
    sent: int = 0
    ok: int = 0
    busy: int = 0
    dropped: int = 0
    slowest_s: float = 0


class Tapper(WSListener):
    """Counts replies without parsing them, since `hellowin load` cannot outrun the server on one core."""

    def __init__(self, tally: Tally, rests: bool) -> None:
        self.tally, self.rests = tally, rests
        self.unanswered: deque[float] = deque()
        self.resting_until = 0.0

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport
        self.send(b'{"id":1,"method":"connect","data":{"playerSecret":"%s"}}' % secrets.token_hex(16).encode())

    def send(self, call: bytes) -> None:
        now = time.monotonic()
        if now >= self.resting_until:
            self.transport.send(WSMsgType.TEXT, call)
            self.unanswered.append(now)
            self.tally.sent += 1

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        payload, tally, now = frame.get_payload_as_bytes(), self.tally, time.monotonic()
        ok, busy = payload.count(b'"ok":true'), payload.count(b'"busy"')
        tally.ok += ok
        tally.busy += busy
        for _ in range(ok + busy):
            tally.slowest_s = max(tally.slowest_s, now - self.unanswered.popleft())
        if busy and self.rests and now >= self.resting_until:
            self.resting_until = now + 0.5 + random.random()  # as in public/js/state/session.js

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.tally.dropped += 1


async def overload(bench: Rig, url: str, rests: bool) -> None:
    tally, tappers = Tally(), []
    while len(tappers) < PLAYERS:
        opening = (ws_connect(lambda: Tapper(tally, rests), url) for _ in range(JOINING_AT_ONCE))
        tappers += [tapper for _transport, tapper in await asyncio.gather(*opening)]
    await asyncio.sleep(ROW_S)

    header("Second", "Taps a second each", "Sent", "`ok`", "`busy`", "Slowest reply", "MB")
    turns = zip(cycle(tappers), cycle(CLICKS))
    for number, rate in enumerate(RATES):
        tally.sent = tally.ok = tally.busy = tally.slowest_s = taps = 0
        began = time.monotonic()
        while (passed_s := time.monotonic() - began) < ROW_S:
            while taps < passed_s * rate * PLAYERS and time.monotonic() < began + passed_s + 0.02:
                tapper, call = next(turns)
                tapper.send(call)
                taps += 1
            await asyncio.sleep(0.002)
        per_s = (f"{count / ROW_S:,.0f}/s" for count in (tally.sent, tally.ok, tally.busy))
        row(number * ROW_S, rate, *per_s, f"{tally.slowest_s * 1000:.0f} ms", bench.memory_mb())
    await asyncio.sleep(1)
    print(f"\nDropped: {tally.dropped}. Unanswered: {sum(len(tapper.unanswered) for tapper in tappers)}.")


@click.command(help=__doc__)
@click.option("--rest/--no-rest", default=True, help="Whether a player who hears `busy` rests, as the page does.")
def main(rest: bool) -> None:
    with rig() as bench:
        uvloop.run(overload(bench, bench.serve(**PATCH_FIRST).ws_url, rest))


if __name__ == "__main__":
    main()
