"""Makes the manual's pictures from the real game: `python -m ops.manual_pictures [lobby] [party] [quiz]`."""

import io
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.caller import Caller
from tests.support.chromium import launch_chromium
from tests.support.processes import SECRET, Server, eventually

IMAGES = Path(__file__).parents[1] / "docs" / "images"
ADDRESS = "http://192.168.1.20:8080"  # only printed, in place of this machine's own
PROJECTOR, LAPTOP, PHONE = (1024, 576), (1100, 760), (375, 667)
GAP, BACKGROUND = 12, "#0d0716"
STILL_HEIGHT, FILM_HEIGHT, FRAME_MS = 520, 380, 220

# Where acts of the `party` show are, as a scene and a step.
PUMPKINS, FIGHT, DAWN = (2, None), (7, 3), (7, 4)

QUESTIONS = """question,answer 1,answer 2,answer 3,answer 4,correct,time limit
Which of these can fly?,A toad,A bat,A spider,A wolf,2,60
Which was carved before pumpkins?,A turnip,A melon,An apple,A leek,1,60
"""


class Venue:
    """A server, its host's socket, and the pages that are open on it."""

    def __init__(self, browser: Browser, stack: ExitStack, show: str) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.browser, self.stack = browser, stack
        self.server = Server(folder, show=show, public_url=ADDRESS)
        stack.callback(self.server.kill)
        self.host = Caller(self.server.start().ws_url).connect(moderatorSecret=SECRET)
        stack.callback(self.host.close)

    def open(self, path: str, size: tuple[int, int]) -> Page:
        context = self.browser.new_context(viewport={"width": size[0], "height": size[1]}, locale="en")
        self.stack.callback(context.close)
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.goto(self.server.url + path)
        return page

    def panel(self) -> Page:
        page = self.open(f"/panel#{SECRET}", LAPTOP)
        page.dispatch_event("#no-guests button", "click")  # guests on this machine do not count as phones
        return page

    def guest(self, name: str) -> Page:
        page = self.open("/", PHONE)
        page.fill("#name", name)
        page.click("#join")
        return page

    def order(self, method: str, **data: object) -> None:
        self.host.ok(method, round=self.host.state()["round"], **data)

    def jump(self, act: tuple[int, int | None]) -> None:
        self.order("jump", scene=act[0], step=act[1])

    def start(self, kind: str) -> None:
        """Returns when the challenge's introduction is over."""
        self.host.ok("challenge.start", kind=kind, key=kind)
        eventually(lambda: (it := self.host.state())["now"] > it["challenge"]["startsAt"], "the start")

    def end(self, method: str) -> None:
        if challenge := self.host.state()["challenge"]:
            self.host.call(f"challenge.{method}", challenge=challenge["id"])


def side_by_side(pages: Sequence[Page], height: int) -> Image.Image:
    shots = [Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=95))) for page in pages]
    shots = [it.resize((it.width * height // it.height, height), Image.Resampling.LANCZOS) for it in shots]
    picture, left = Image.new("RGB", (sum(it.width + GAP for it in shots) - GAP, height), BACKGROUND), 0
    for shot in shots:
        picture.paste(shot, (left, 0))
        left += shot.width + GAP
    return picture


def still(name: str, *pages: Page, after_ms: int = 1500) -> None:
    pages[0].wait_for_timeout(after_ms)
    side_by_side(pages, STILL_HEIGHT).save(IMAGES / f"{name}.jpg", quality=72, optimize=True)


def lead(panel: Page, words: str) -> None:
    """Presses the large button, once it says this and is lit."""
    panel.locator("#next[aria-disabled=false]", has_text=words).press("Enter")


def party(venue: Venue) -> None:
    """The editor, the parade and the film. The film is a time-lapse, so a slow machine can make it too."""
    panel = venue.panel()
    panel.click("#edit-show")
    panel.wait_for_selector("#section-look")
    still("editor", panel)
    panel.click("#editor-close")

    venue.order("rehearsal", on=True)
    venue.host.ok("auto", on=False)
    venue.host.ok("bots", count=24)
    venue.jump(PUMPKINS)
    panel.close()
    screen, phone = venue.open("/screen", PROJECTOR), venue.guest("Robin")
    frames: list[Image.Image] = []

    def film(count: int, after_ms: int = 0) -> None:
        screen.wait_for_timeout(after_ms)
        for _ in range(count):
            for _ in range(3):
                phone.keyboard.press("Space")
            screen.wait_for_timeout(FRAME_MS)
            frames.append(side_by_side([screen, phone], FILM_HEIGHT))

    film(10, after_ms=6000)
    venue.host.ok("teams", count=2)
    for kind in ("tug", "freeze"):
        venue.start(kind)
        film(8)
        venue.end("skip")
    venue.host.ok("parade.entries", on=True)
    screen.wait_for_timeout(8000)
    venue.start("parade")
    still("parade", screen, phone, after_ms=3000)
    film(6)
    venue.end("skip")
    venue.jump(FIGHT)
    phone.get_by_role("button", name="Answer").press("Enter")
    phone.keyboard.type("mirror\n")
    film(9, after_ms=12_000)
    venue.jump(DAWN)
    film(6, after_ms=5000)
    first, *rest = frames
    first.save(IMAGES / "evening.webp", save_all=True, append_images=rest, duration=FRAME_MS, quality=42, loop=0)


def lobby(venue: Venue) -> None:
    venue.host.ok("pace", minutes=5)
    venue.host.ok("bots", count=6)
    panel, screen, phone = venue.panel(), venue.open("/screen", PROJECTOR), venue.guest("Robin")
    still("lobby", screen, phone, after_ms=4000)
    still("panel", panel)


def quiz(venue: Venue) -> None:
    panel = venue.panel()
    panel.click("#edit-show")
    panel.click("#section-questions")
    sheet = {"name": "quiz.csv", "mimeType": "text/csv", "buffer": QUESTIONS.encode()}
    panel.set_input_files("#editor-import-pick-file", sheet)
    panel.get_by_role("button", name="Play only these").press("Enter")
    panel.press("#confirmation-yes", "Enter")
    robin, sam = venue.guest("Robin"), venue.guest("Sam")
    lead(panel, "Everyone is in")
    lead(panel, "Ask the question")
    robin.get_by_role("button", name="A bat").click()
    still("quiz", panel, sam)
    sam.get_by_role("button", name="A toad").click()
    lead(panel, "Next question")
    for guest in (robin, sam):
        guest.get_by_role("button", name="A turnip").click()
    lead(panel, "Go on")
    still("winners", panel, robin, after_ms=6000)


# Each set of pictures, with the show that its server starts with.
SETS: dict[str, tuple[Callable[[Venue], None], str]] = {
    "lobby": (lobby, "party"),
    "party": (party, "party"),
    "quiz": (quiz, "classic"),
}


def main() -> None:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for take, show in map(SETS.__getitem__, sys.argv[1:] or SETS):
            with ExitStack() as stack:
                take(Venue(browser, stack, show))


if __name__ == "__main__":
    main()
