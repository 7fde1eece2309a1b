"""One page in any browser. An engine supplies a few primitives, and everything else is written once on top of them."""

import time
from abc import ABC, abstractmethod
from pathlib import Path

from tests.integration.browser.layout import FIND_FAULTS
from tests.integration.browser.phones import AIM, DRAWN
from tests.support.processes import eventually

UPRIGHT, SIDEWAYS, PROJECTOR = (360, 640), (640, 320), (960, 540)
DOUBLE_TAP_S = 0.65  # the panel takes anything quicker for one press

# The middle of the first match that a finger would really hit.
REACH = """[...document.querySelectorAll(it)].map((element) => {
    const middle = ({ x, y, width, height } = element.getBoundingClientRect()) => [x + width / 2, y + height / 2];
    const reached = () => !element.disabled && element.contains(document.elementFromPoint(...middle()));
    if (!reached()) element.scrollIntoView({ block: "center" });
    return reached() && middle();
}).find(Boolean)"""
WORDS = """[...document.querySelectorAll(it)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => element.innerText ?? "")"""


class Tab(ABC):
    """`pictures` is the folder for screenshots, and the start of their names."""

    def __init__(self, pictures: Path):
        self._pictures, self._taken, self._tapped_at = pictures, 0, 0.0

    @abstractmethod
    def go(self, url): ...

    @abstractmethod
    def evaluate(self, function, argument):
        """Calls a JavaScript function, and waits for its result."""

    @abstractmethod
    def touch(self, x, y):
        """Presses and lifts the browser's own pointer, so that the page sees a real gesture."""

    @abstractmethod
    def press_keys(self, text): ...

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def errors(self) -> list[str]:
        """What the pages of this tab have left uncaught."""

    def run(self, expression, argument=None):
        """`it` stands for the argument."""
        return self.evaluate(f"async (it) => ({expression})", argument)

    def read(self, expression, argument=None):
        """The same on a guest's page, with its `session` and `field`."""
        opening = "const { session, field } = await import(new URL('static/js/main.js', location.href));"
        return self.evaluate(f"async (it) => {{ {opening} return ({expression}) }}", argument)

    def until(self, expression, argument=None):
        return eventually(lambda: self.run(expression, argument), f"{expression} {argument or ''}")

    def has(self, selector, text=""):
        return any(text in words for words in self.run(WORDS, selector))

    def shows(self, selector, text=""):
        eventually(lambda: self.has(selector, text), f"{selector} to show {text!r}")

    def try_tap(self, selector):
        if point := self.run(REACH, selector):
            self.touch(*point)
        return point

    def tap(self, selector):
        """One deliberate tap, which no page takes for half of a double one."""
        time.sleep(max(0, self._tapped_at + DOUBLE_TAP_S - time.monotonic()))
        eventually(lambda: self.try_tap(selector), f"a way to tap {selector}")
        self._tapped_at = time.monotonic()

    def choose(self, selector, value):
        """A list's options are drawn by the system, where no touch can reach them."""
        change = "let list = document.querySelector(it[0]); list.value = it[1]; list.dispatchEvent(new Event('change'))"
        self.evaluate(f"(it) => {{ {change} }}", [selector, value])

    def try_tap_field(self, kind, **fields):
        if point := self.read(AIM, {"kind": kind, **fields}):
            self.touch(point["x"], point["y"])
        return point

    def type(self, selector, text):
        self.tap(selector)
        self.press_keys(text)

    def look(self, name, within="body"):
        """Keeps a screenshot, and returns whatever is cut off or covered."""
        self.run(f"{DRAWN}.then(() => null)")
        self._taken += 1
        Path(f"{self._pictures}-{self._taken:02}-{name}.png").write_bytes(self.screenshot())
        function = FIND_FAULTS.partition("\n")[2].rstrip().removesuffix(";")
        return [f"{self._pictures.name}, {name}: {fault}" for fault in self.evaluate(function, ["", within])]
