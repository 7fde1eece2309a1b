"""A phone's first seconds over a slow link. Exits with 1 if a guest waits longer, or loads more, than the budget.

python -m ops.bench.first

Chromium opens the page with an empty cache, over plain HTTP/1.1 and without Brotli, as it would from a party's laptop.
A proxy delays everything, the socket too. The guest types a name and presses the button as soon as the box for it
can be seen, and takes no time over it. They "can play" once the field is drawn and the large button works,
or once the act's own controls are there. Times count from the start of the navigation.
"""

import os
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import click
from playwright.sync_api import Browser, Page, sync_playwright

from hellowin.domain.engine.challenges.runner import INTRO_MS
from ops.bench.support.link import Line, Link
from ops.bench.support.rig import header, rig, row
from tests.support.caller import Caller
from tests.support.chromium import launch_chromium
from tests.support.processes import SECRET, Server, free_port

NAME_BUDGET_S, PLAY_BUDGET_S, BUDGET_KB = 1.5, 2.5, 150
ROUND_TRIP_S, DOWN_BITS, UP_BITS = 0.15, 1.6e6, 0.75e6
PHONE = {"viewport": {"width": 360, "height": 740}, "extra_http_headers": {"Accept-Encoding": "gzip"}}
FINALE = 4
BUTTON = "#action[aria-disabled=false]"

GUEST = """window.waited = new Promise((resolve, reject) => {
  setTimeout(() => reject(`The guest never got to play. The page says: ${document.body.innerText}`), 30_000);
  const seen = (selector) => document.querySelector(selector)?.checkVisibility({visibilityProperty: true});
  const field = () => document.querySelector("#field");
  const drawn = () => field().clientHeight && field().height !== 150; // a canvas that nobody has sized is 150 high
  const styled = () => [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet);
  let nameMs = null;
  requestAnimationFrame(function look() {
    if (nameMs === null && seen("#join")) {
      nameMs = performance.now();
      document.querySelector("#name").value = `Guest ${Math.floor(Math.random() * 1e6)}`;
      document.querySelector("#join").click();
    }
    if (!seen(`%s`) || !(drawn() || seen("#takeover")) || !styled()) return requestAnimationFrame(look);
    resolve([nameMs, performance.now(), performance.getEntriesByType("resource").length + 1]);
  });
});"""


class Case(NamedTuple):
    title: str
    path: str
    locale: str
    controls: str = BUTTON


class Visit(NamedTuple):
    name_s: float | None  # a guest who returns is not asked
    play_s: float
    requests: int
    kilobytes: float


def visit(page: Page, server: Server, port: int, path: str) -> Visit:
    """Each visit opens its own connections."""
    link = Link(ROUND_TRIP_S, Line(DOWN_BITS), Line(UP_BITS))
    with link.between(port, server.port):
        page.goto(f"http://127.0.0.1:{port}{path}", wait_until="commit")
        name_ms, play_ms, requests = page.evaluate("waited")
        kilobytes = link.down.carried_bytes / 1000
        page.goto("about:blank")
    return Visit(name_ms and name_ms / 1000, play_ms / 1000, requests, kilobytes)


def visit_twice(browser: Browser, server: Server, case: Case) -> list[Visit]:
    with browser.new_context(locale=case.locale, **PHONE) as context:
        page, port = context.new_page(), free_port()
        page.add_init_script(GUEST % case.controls)
        return [visit(page, server, port, case.path) for _ in range(2)]


def cases(server: Server, show: str) -> Iterator[Case]:
    """The room is made ready for each case as it is asked for."""
    with server.http() as http:
        made = http.post("/api/rooms", json={"show": show}, headers={"Authorization": f"Bearer {SECRET}"})
    for room, path in {"first room": "/", "room with a code": f"/r/{made.json()['code']}/"}.items():
        for locale in ("en", "ru"):
            yield Case(f"{show}, {room}, {locale}", path, locale)
    with closing(Caller(server.ws_url)) as host:
        host.connect(moderatorSecret=SECRET)
        host.ok("jump", round=host.state()["round"], scene=FINALE, step=1)
        yield Case(f"{show}, late for the dice, ru", "/", "ru", "#dice")
        host.ok("challenge.start", kind="question", key="late", text="Late?", options=["Yes", "No"], seconds=240)
        time.sleep(INTRO_MS / 1000)  # until then nobody may answer
        yield Case(f"{show}, late for a question, ru", "/", "ru", ".challenge .question")


def median_visit(visits: tuple[Visit, ...]) -> Visit:
    return Visit(*(None if None in column else statistics.median(column) for column in zip(*visits, strict=True)))


@click.command(help=__doc__)
@click.option("--runs", type=click.IntRange(1, 20), default=3, show_default=True, help="The median is printed.")
@click.option("--show", "shows", type=click.Choice(["classic", "family"]), multiple=True, default=["classic", "family"])
def main(runs: int, shows: tuple[str, ...]) -> None:
    header("Guest", "Can type", "Can play", "Requests", "KB", "Plays again after", "KB then")
    in_budget = True
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser, rig() as bench:
        for show in shows:
            server = bench.serve(show=show, data_dir=bench.folder / show)
            for case in cases(server, show):
                visits = [visit_twice(browser, server, case) for _ in range(runs)]
                new, back = map(median_visit, zip(*visits, strict=True))
                times = [f"{it:.2f} s" for it in (new.name_s, new.play_s, back.play_s)]
                row(case.title, *times[:2], new.requests, f"{new.kilobytes:.0f}", times[2], f"{back.kilobytes:.0f}")
                in_budget &= new.name_s <= NAME_BUDGET_S and max(new.play_s, back.play_s) <= PLAY_BUDGET_S
                in_budget &= new.kilobytes < BUDGET_KB
            server.kill()
    budget = f"{NAME_BUDGET_S} s to type, {PLAY_BUDGET_S} s to play, {BUDGET_KB} KB"
    click.echo(f"\nBudget: {budget}. Load average {os.getloadavg()[0]:.1f}.")
    sys.exit(not in_budget)


if __name__ == "__main__":
    main()
