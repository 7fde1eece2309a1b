"""Chromium with a window, for what a headless one leaves out. One at a time, on the DISPLAY that the test names."""

import os
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.integration.engines.tab import Tab
from tests.support.chromium import launch_chromium
from tests.support.processes import PATIENCE_S


class ChromiumTab(Tab):
    def __init__(self, pictures: Path, cleanup: ExitStack, env):
        super().__init__(pictures)
        playwright = cleanup.enter_context(sync_playwright())
        browser = cleanup.enter_context(launch_chromium(playwright, headless=False, env=os.environ | env))
        self.version, self.page, self._errors = browser.version, browser.new_page(), []
        self.page.set_default_timeout(PATIENCE_S * 1000)
        self.page.on("pageerror", lambda error: self._errors.append(str(error)))

    def go(self, url):
        self.page.goto(url)

    def evaluate(self, function, argument):
        return self.page.evaluate(function, argument)

    def touch(self, x, y):
        self.page.mouse.click(x, y)

    def press_keys(self, text):
        self.page.keyboard.type(text)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self.page.screenshot()

    def errors(self):
        return self._errors
