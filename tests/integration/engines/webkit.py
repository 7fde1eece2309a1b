"""WebKitGTK, which is Safari's engine without Apple's own parts. Selenium drives it on a virtual screen."""

import io
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from tests.integration.engines.tab import Tab
from tests.support.processes import PATIENCE_S, eventually, free_port

# The browser's toolbar would keep its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px; }"
# Without a graphics card, drawing through OpenGL costs several times as much.
PLAIN_DRAWING = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "NO_AT_BRIDGE": "1"}
# This driver can add no script ahead of a page's own. An error before this one runs keeps the page from starting.
KEEP_ERRORS = """{
    const keep = (what) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`);
    addEventListener("error", ({ message, filename, lineno }) => keep(`${message} at ${filename}:${lineno}`));
    addEventListener("unhandledrejection", ({ reason }) => keep(`${reason} at ${reason?.stack?.split("\\n")[0]}`));
    addEventListener("securitypolicyviolation", (it) => keep(`${it.violatedDirective} bars ${it.blockedURI}`));
}"""
# WebKit lays the guest's page out twice when a card comes, and says that it will report the second size a frame later.
LATE_RESIZE = "ResizeObserver loop"


@contextmanager
def virtual_screen():
    """Yields a value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class WebKitTab(Tab):
    """A browser of its own, since the driver has one window at a time in front."""

    def __init__(self, pictures: Path, cleanup: ExitStack, env):
        super().__init__(pictures)
        home = Path(f"{pictures}-home")
        (home / "gtk-3.0").mkdir(parents=True)
        (home / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        self._display = env.get("DISPLAY") or cleanup.enter_context(virtual_screen())
        own = {"DISPLAY": self._display, "XDG_CONFIG_HOME": str(home)}
        program = shutil.which("WebKitWebDriver")
        assert program, "install webkit2gtk-driver"
        service = Service(program, free_port(), str(home / "log"), env=os.environ | PLAIN_DRAWING | own | env)
        options = webdriver.WebKitGTKOptions()
        options.timeouts = {"script": PATIENCE_S * 1000}
        self.driver = webdriver.WebKitGTK(options, service)
        cleanup.callback(self.driver.quit)
        self.version = self.driver.capabilities["browserVersion"]

    def go(self, url):
        self.driver.get(url)
        self.driver.execute_script(KEEP_ERRORS)

    def evaluate(self, function, argument):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def press_keys(self, text):
        webdriver.ActionChains(self.driver).send_keys(text).perform()

    def resize(self, width, height):
        def fit():
            inner_width, inner_height, toolbar = self.run("[innerWidth, innerHeight, outerHeight - innerHeight]")
            if (inner_width, inner_height) == (width, height):
                return True
            self.driver.set_window_size(width, height + toolbar)
            return False

        eventually(fit, f"a page of {width} x {height}")

    def screenshot(self):
        """From the virtual screen, since the driver's own screenshot can hang on a page that stands still."""
        box = self.run("[screenX, screenY + outerHeight - innerHeight, screenX + innerWidth, screenY + outerHeight]")
        ImageGrab.grab(tuple(box), xdisplay=self._display).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def errors(self):
        return [it for it in self.run("sessionStorage.errors ?? ''").splitlines() if not it.startswith(LATE_RESIZE)]
