"""Whether everything on a page fits, and can be reached."""

from pathlib import Path

SCREENS = [(320, 568), (568, 320), (1280, 720)]
UNDER_BARS = [(320, 454), (568, 260)]  # what a browser leaves of the small phone
PROJECTORS = [(1024, 768), (1280, 800), (1920, 1080)]
FIND_FAULTS = Path(__file__).with_name("layout.js").read_text()
SMALL_PRINT = """(within) => [...document.querySelectorAll(`${within} *:not(#screen-controls *)`)].flatMap((it) => {
    const words = [...it.childNodes].filter((node) => node instanceof Text).map(({data}) => data).join("").trim();
    const small = parseFloat(getComputedStyle(it).fontSize) < innerHeight / 30;
    return small && /[\\p{L}\\d]/u.test(words) && it.checkVisibility() ? `"${words}" is too small to read` : [];
})"""
BROKEN_NAMES = """[...document.querySelectorAll("bdi")].flatMap(({ firstChild: text }) =>
    [...(text?.data ?? "").matchAll(/[^ -]+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? `"${text.data}" is broken inside a word` : [];
    }))"""


def layout_faults(page, boxes="", within="body"):
    """What is off the screen, cut or covered `within` an element. No two of `boxes`, a selector, may overlap."""
    return page.evaluate(FIND_FAULTS, [boxes, within])
