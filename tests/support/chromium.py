"""The system's Chromium, kept from making connections of its own."""

import shutil

from playwright.sync_api import Browser, Playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def launch_chromium(playwright: Playwright, *arguments: str, **options) -> Browser:
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*QUIET, *arguments], **options)
