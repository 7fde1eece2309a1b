"""A phone's script time per frame, on a full field and in each challenge. Exits with 1 if any is over budget.

python -m ops.bench.render --scene field --seconds 600

Chromium, throttled, draws 100 walking characters and 40 flyers at night before a crowd of 2,000. Meanwhile
a stranger takes the stage about once a second, pumpkins are clicked and flyers are shot,
so that every cache and pool turns over. A frame's time covers showing and applying its events, and drawing.
The field lowers its resolution when frames come slowly, as it does in play; the size it ends on is printed.
Its memory must not grow. Then a guest plays each challenge to its end on the real page, among 150 bots.
"""

import json
import os
import statistics
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from hellowin.domain.engine.field.layout import BUSHES
from hellowin.domain.mechanics.ritual.spots import SPOTS
from ops.bench.support.challenge_frames import CHALLENGES, play_challenges
from ops.bench.support.rig import header, row
from tests.support.chromium import launch_chromium

PUBLIC = Path(__file__).parents[2] / "public"
ORIGIN = "http://localhost"  # answered from PUBLIC by Playwright; nothing listens
PAGE = '<body style="margin:0"><canvas style="display:block;width:100vw;height:100vh"></canvas>'
SCENES = ["field", *CHALLENGES]
WARM_UP_S = 5
TRACE_S = 8
SAMPLES = 10
BUDGET_MS = 8.0
GROWTH_ALLOWED_MB = 2.0

EVENING = """async ({spots, bushes}) => {
  await import("/js/mechanics/registry.js");
  const {createField} = await import("/js/field/field.js");
  const {applyEvent} = await import("/js/state/room.js");
  const field = createField(document.querySelector("canvas"));
  field.setInsets({top: 90, right: 0, bottom: 70, left: 0});

  // Canvases and bitmaps live outside the heap, so each one made is tracked until it is emptied or collected.
  const images = new Set();
  const track = (image) => (images.add(new WeakRef(image)), image);
  const [createElement, createBitmap] = [document.createElement.bind(document), createImageBitmap];
  document.createElement = (tag) => track(createElement(tag));
  window.createImageBitmap = (source) => createBitmap(source).then(track);
  window.imageBytes = () => [...images].reduce((bytes, held) => {
    const image = held.deref();
    if (!image) images.delete(held);
    return bytes + (image ? image.width * image.height * 4 : 0);
  }, 0);

  let serial = 0;
  const below = (count) => Math.floor(Math.random() * count);
  const any = (list) => list[below(list.length)];
  const lawn = () => [3 + below(94), 44 + below(53)];
  const walk = (from, now) =>
    ({path: [from, lawn(), lawn()], startedAt: now, arrivesAt: now + 4000 + below(4000)});
  const walker = (now) => ({
    id: `w${serial++}`, name: `Guest ${serial}`, look: {body: below(8), color: below(8), hat: below(8)},
    home: lawn(), act: 1, walk: walk(lawn(), now), mug: any(["full", "clinked", undefined]),
  });
  const flyer = (now) => ({
    type: "flyer", flyer: `f${serial++}`, kind: any(["bat", "crow", "ghost", "witch", "zombie"]),
    depth: any(["far", "middle", "near"]), points: [0, 33, 66, 100].map((x) => [x, 5 + below(50)]),
    launchedAt: now, expiresAt: now + 4000 + below(12000),
  });
  const state = {
    setting: "night", act: 1, crowd: 2000, finale: null, boss: null, owl: [], views: {}, teams: [], bushes, flyers: [],
    playing: {mechanics: {ritual: {pumpkin: 3, bonfire: 3}}, scenery: {}},
    elements: spots.map((spot) =>
      ({...spot, stage: spot.type === "pumpkin" ? 10 : 6, stageMax: 11, clicks: 0, threshold: 90, open: true})),
    walkers: Array.from({length: 100}, () => walker(Date.now())),
  };

  let tickedAt = 0;
  function news(now) {
    const events = [];
    for (const {id, walk: {path, arrivesAt}} of state.walkers) {
      if (arrivesAt <= now) events.push({type: "move", walker: id, walk: walk(path[2], now)});
    }
    for (const each of state.flyers) if (each.expiresAt <= now) events.push({type: "shot", flyer: each.flyer});
    const aloft = state.flyers.filter(({expiresAt}) => expiresAt > now).length;
    for (let n = aloft; n < 40; n++) events.push(flyer(now));
    if (now - tickedAt < 200) return events;
    tickedAt = now;
    const counts = state.elements.map(({id, clicks}) => [id, (clicks + 1) % 90]);
    events.push({type: "clicks", total: 0, elements: Object.fromEntries(counts)});
    events.push({type: "emote", walker: any(state.walkers).id, emoji: any(["🎃", "👻", "🔥"])});
    if (!below(5)) events.push({type: "leave", walker: state.walkers[1].id}, {type: "walker", walker: walker(now)});
    return events;
  }

  window.frameMs = [];
  requestAnimationFrame(function frame() {
    const now = Date.now();
    const events = news(now);
    const began = performance.now();
    for (const event of events) {
      field.show(event, state, now);
      applyEvent(state, event);
    }
    if (tickedAt === now) field.spark(below(innerWidth), below(innerHeight));
    field.draw(state, state.walkers[0], now);
    window.frameMs.push(performance.now() - began);
    requestAnimationFrame(frame);
  });
}"""


class Memory(NamedTuple):
    heap_mb: float
    image_mb: float


def start_evening(page: Page) -> None:
    page.route(f"{ORIGIN}/", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
    page.route(f"{ORIGIN}/js/**", lambda route: route.fulfill(path=f"{PUBLIC}{route.request.url[len(ORIGIN) :]}"))
    page.goto(ORIGIN)
    page.evaluate(
        EVENING, {"spots": [{"id": name, **spot._asdict()} for name, spot in SPOTS.items()], "bushes": BUSHES}
    )


def measure_memory(page: Page, devtools: CDPSession) -> Memory:
    devtools.send("HeapProfiler.collectGarbage")
    image_bytes = page.evaluate("imageBytes()")
    return Memory(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, image_bytes / 1e6)


def trace_cpu_ms(browser: Browser, page: Page) -> list[float]:
    """Each frame's time on the processor, which leaves out waiting for a core. It includes inventing the events."""
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.wait_for_timeout(TRACE_S * 1000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return [event["tdur"] / 1000 for event in events if event["name"] == "FireAnimationFrame" and "tdur" in event]


def spread(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"p50 {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}"


def growth_mb(samples: list[Memory]) -> float:
    """The second half's peak over the first half's: a cache that fills and is trimmed counts as flat."""
    totals = [sum(sample) for sample in samples]
    half = len(totals) // 2
    return max(totals[half:]) - max(totals[:half])


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[94]


def measure_field(browser: Browser, page: Page, seconds: int, throttle: int) -> bool:
    """Whether it kept to its budgets."""
    frames: list[float] = []
    memory: list[Memory] = []
    devtools = page.context.new_cdp_session(page)
    start_evening(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.wait_for_timeout(WARM_UP_S * 1000)
    for _ in range(SAMPLES):
        page.evaluate("frameMs.length = 0")
        page.wait_for_timeout(seconds * 1000 / SAMPLES)
        require_no_errors(page)
        frames += page.evaluate("frameMs.splice(0)")
        memory.append(measure_memory(page, devtools))
    cpu_ms = trace_cpu_ms(browser, page)
    canvas = page.locator("canvas").evaluate("({width, height}) => `${width}×${height}`")

    click.echo(f"the field: {len(frames)} frames in {seconds} s")
    click.echo(f"script ms a frame: {spread(frames)}")
    click.echo(f"thread CPU ms a frame, in {TRACE_S} s more under tracing: {spread(cpu_ms)}")
    click.echo(f"canvas at the end: {canvas}")
    click.echo("heap MB:   " + " ".join(f"{sample.heap_mb:.1f}" for sample in memory))
    click.echo("images MB: " + " ".join(f"{sample.image_mb:.1f}" for sample in memory))
    click.echo(f"growth: {growth_mb(memory):+.1f} MB (allowed {GROWTH_ALLOWED_MB})")
    return p95(frames) <= BUDGET_MS and growth_mb(memory) <= GROWTH_ALLOWED_MB


def measure_challenges(browser: Browser, page: Page, kinds: list[str], throttle: int) -> bool:
    """Whether they kept to their budget."""
    header("Challenge", "Frames", "Script ms a frame", "Thread CPU ms a frame")
    slowest_ms = 0.0
    for kind, (wall_ms, cpu_ms) in play_challenges(browser, page, kinds, throttle):
        require_no_errors(page)
        row(kind, len(wall_ms), spread(wall_ms), spread(cpu_ms))
        slowest_ms = max(slowest_ms, p95(wall_ms))
    return slowest_ms <= BUDGET_MS


def require_no_errors(page: Page) -> None:
    for error in page.page_errors():
        raise click.ClickException(f"the page failed: {error.stack}")


@click.command(help=__doc__)
@click.option("--scene", "scenes", type=click.Choice(SCENES), multiple=True, default=SCENES, help="All, if not given.")
@click.option("--seconds", type=click.IntRange(10, 1800), default=60, show_default=True, help="Of the field.")
@click.option("--throttle", type=click.IntRange(1, 20), default=4, show_default=True)
@click.option("--size", type=(int, int), default=(360, 740), show_default=True, help="CSS px.")
@click.option("--ratio", type=click.FloatRange(1, 3), default=2, show_default=True, help="Device pixels to a CSS px.")
def main(scenes: tuple[str, ...], seconds: int, throttle: int, size: tuple[int, int], ratio: float) -> None:
    click.echo(f"{size[0]}×{size[1]} at {ratio:g}x, {throttle}× throttle; the budget is {BUDGET_MS} ms at p95")
    kept = True
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
        new_page = partial(browser.new_page, viewport={"width": size[0], "height": size[1]}, device_scale_factor=ratio)
        if "field" in scenes:
            with new_page() as page:
                kept &= measure_field(browser, page, seconds, throttle)
        if kinds := [it for it in scenes if it in CHALLENGES]:
            kept &= measure_challenges(browser, new_page(), kinds, throttle)
    click.echo(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; the times need an idle machine")
    sys.exit(not kept)


if __name__ == "__main__":
    main()
