"""Whether everything on a page fits, and can be reached."""

from pathlib import Path

SCREENS = [(320, 568), (568, 320), (1280, 720)]
UNDER_BARS = [(320, 454), (568, 260)]  # what a browser leaves of the small phone
PROJECTORS = [(1024, 768), (1280, 800), (1920, 1080)]
FIND_FAULTS = Path(__file__).with_name("layout.js").read_text()


def layout_faults(page, boxes="", within="body"):
    """What is off the screen, cut or covered `within` an element. No two of `boxes`, a selector, may overlap."""
    return page.evaluate(FIND_FAULTS, [boxes, within])
