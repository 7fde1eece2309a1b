"""The guest's whole page in each challenge, on a real server whose rehearsal bots fill the field and eight teams."""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from ops.bench.support.rig import rig
from tests.integration.browser.mechanics.test_challenges import ATTENTIVE_GUEST, KINDS
from tests.support.caller import Caller
from tests.support.processes import SECRET, eventually

CHALLENGES = [*KINDS, "question"]
QUESTION = {"text": "Which of these has the most bones?", "options": ["Bat", "Owl", "Toad", "Ghost"], "correct": [1]}
BOTS, FULL_FIELD, TEAMS, NIGHT = 150, 100, 8, 3
SCRIPT = ("FunctionCall", "RunMicrotasks")


class Frames(NamedTuple):
    wall_ms: list[float]
    cpu_ms: list[float]  # which leaves out waiting for a core


def frames_of(trace: list[dict[str, Any]]) -> Frames:
    """All script between one drawn frame and the next: drawing, the page's words, the socket's news and taps."""
    page = next((it["pid"], it["tid"]) for it in trace if it["name"] == "FireAnimationFrame")
    frames, wall_us, cpu_us, counted_to = Frames([], []), 0, 0, 0
    for event in sorted((it for it in trace if (it["pid"], it["tid"]) == page), key=lambda it: it["ts"]):
        if event["name"] in SCRIPT and "dur" in event and event["ts"] >= counted_to:  # one may lie within another
            wall_us, cpu_us = wall_us + event["dur"], cpu_us + event.get("tdur", 0)
            counted_to = event["ts"] + event["dur"]
        elif event["name"] == "PrePaint":
            frames.wall_ms.append(wall_us / 1000)
            frames.cpu_ms.append(cpu_us / 1000)
            wall_us = cpu_us = 0
    return frames


def play_challenges(browser: Browser, page: Page, kinds: list[str], throttle: int) -> Iterator[tuple[str, Frames]]:
    """Each is traced from its introduction to the end of its result, while the guest plays it."""
    with rig() as bench:
        server = bench.serve(pumpkin_base=10**5)
        with closing(Caller(server.ws_url)) as host:
            host.connect(moderatorSecret=SECRET).ok("teams", count=TEAMS)
            host.ok("jump", round=host.state()["round"], scene=NIGHT)
            host.ok("bots", count=BOTS)
            page.goto(server.url)
            page.click("#join")
            page.wait_for_selector("#action")
            page.evaluate(ATTENTIVE_GUEST)
            eventually(lambda: len(host.state()["walkers"]) >= FULL_FIELD, "a full field")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            for kind in kinds:
                browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
                host.ok("challenge.start", kind=kind, key=kind, **(QUESTION if kind == "question" else {}))
                page.wait_for_selector(f".challenge[data-kind={kind}]")
                while page.evaluate("!!document.querySelector('.challenge')"):
                    page.wait_for_timeout(500)  # Playwright's own wait would search the page on every frame
                yield kind, frames_of(json.loads(browser.stop_tracing())["traceEvents"])
