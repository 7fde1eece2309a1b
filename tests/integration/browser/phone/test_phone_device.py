"""What phones do to a page. Chromium has the notch; the rest is acted out as Safari's documents describe it."""

from operator import truediv

import pytest

from tests.integration.browser.editing import open_editor
from tests.integration.browser.hosting import open_panel
from tests.integration.browser.phones import DRAWN, FINALE
from tests.support.processes import eventually

LOCK_ON_GESTURE = """window.locks = [];
navigator.wakeLock.request = async () => {
    if (!["click", "touchend", "keydown"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
    return locks[locks.push({ released: false }) - 1];
};"""
NO_LOCK = "delete Navigator.prototype.wakeLock;"
IPHONE_AUDIO = """navigator.audioSession = { type: "auto" };
window.voices = 0;
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
    resume() { return window.onCall ? Promise.reject(new Error("a call is on")) : super.resume(); }
    createGain() { voices++; return super.createGain(); }
};"""
# A bitmap cannot be wiped from outside, so the page is made to keep its canvases instead.
WIPEABLE = """window.createImageBitmap = () => Promise.reject(new Error());
const [contexts, { getContext }] = [new Set(), HTMLCanvasElement.prototype];
HTMLCanvasElement.prototype.getContext = function (...it) {
    contexts.add(getContext.apply(this, it));
    return getContext.apply(this, it);
};
window.wipe = () => contexts.forEach((g) => g.reset());"""
COLOURS = """(selector) => [...document.querySelectorAll(selector)].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
})"""
KEYBOARD = """(covered) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - covered, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
NOTCH = 47
UNFIT = """(notch) => [...document.querySelectorAll("body *")].filter((it) => it.checkVisibility()).flatMap((it) => {
    const [{ left, right }, { fontSize, touchAction }] = [it.getBoundingClientRect(), getComputedStyle(it)];
    const typed = it.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])");
    return [
        it.matches("button, input, summary, h1, h2") && !it.matches(".visually-hidden")
            && (left < notch - 1 || right > innerWidth - notch + 1) && "is under the notch",
        typed && parseFloat(fontSize) < 16 && "zooms when it is focused",
        touchAction === "auto" && "zooms on a double tap",
    ].filter(Boolean).map((fault) => `${it.id || it.name || it.className || it.tagName} ${fault}`);
})"""


def phone_with(new_phone, script):
    phone = new_phone()
    phone.page.add_init_script(script)
    return phone.open().join()


def test_a_touch_on_the_field_takes_one_wake_lock_and_another_once_that_is_lost(new_phone):
    phone = phone_with(new_phone, LOCK_ON_GESTURE)
    for held in (1, 2):
        for _ in range(2):
            phone.page.touchscreen.tap(180, 400)
        assert phone.read("locks.length") == held
        phone.read("locks.at(-1).released = true")


def test_sound_plays_through_the_silent_switch_beside_the_video_and_returns_after_a_call(new_phone):
    phone = phone_with(new_phone, NO_LOCK + IPHONE_AUDIO)
    phone.page.touchscreen.tap(180, 400)
    phone.until("document.querySelector('#awake').readyState && !document.querySelector('#awake').paused")
    assert phone.read("navigator.audioSession.type") == "ambient", "the guest's own music goes on"

    phone.page.tap("#sound")
    phone.until("navigator.audioSession.type === 'playback' && audio.state === 'running'")
    eventually(lambda: phone.party.host.ok("owl.say", text="Hoo") and phone.read("voices"), "a hoot")

    before = phone.read("(window.onCall = true, await audio.suspend(), voices)")
    phone.hears_owl("Unheard")
    assert phone.read("voices") == before
    phone.read("(window.onCall = false, document.dispatchEvent(new Event('visibilitychange')))")
    phone.until("audio.state === 'running'")

    phone.page.press("#sound", "Enter")
    phone.until("navigator.audioSession.type === 'ambient' && audio.state === 'suspended'")


@pytest.mark.slow
def test_wiped_canvases_are_painted_again(new_phone):
    phone = phone_with(new_phone, WIPEABLE)
    page = phone.page

    def recovers(canvases, sign):
        before = eventually(lambda: min(it := page.evaluate(COLOURS, canvases)) > 20 and it, "pictures")
        page.evaluate(f"wipe(), {DRAWN}")
        assert max(page.evaluate(COLOURS, canvases)) < max(before) / 2
        page.evaluate(sign)
        eventually(lambda: min(map(truediv, page.evaluate(COLOURS, canvases), before)) > 0.5, canvases)

    restored = "document.querySelector('#field').dispatchEvent(new Event('contextrestored'))"
    recovers("#field", restored)
    page.tap("#garden-button")
    phone.shows(".garden-plot[data-need] >> nth=0")
    recovers(".garden canvas", "document.dispatchEvent(new Event('visibilitychange'))")
    phone.party.host.ok("challenge.start", kind="question", key="k", text="Who?", options=["Owl", "Bat"], seconds=240)
    page.wait_for_selector(".challenge[data-phase=play]")
    recovers(".challenge > canvas:first-child, .choices canvas", restored)


def test_a_keyboard_hides_neither_the_way_in_nor_the_riddle(new_phone):
    phone = phone_with(new_phone, "")
    page, covered = phone.page, 340

    def stay_in_view(*selectors):
        page.evaluate(KEYBOARD, covered)
        for selector in selectors:
            box = page.locator(selector).bounding_box()
            assert 0 <= box["y"] <= page.viewport_size["height"] - covered - box["height"], selector
        page.evaluate(KEYBOARD, 0)

    phone.jump(FINALE, 6)
    phone.press("word")
    stay_in_view("#word", "#word-say", ".riddle-text")
    page.tap("#menu")
    page.press("#restyle", "Enter")
    phone.shows("#name")
    page.focus("#name")
    stay_in_view("#name", "#join")


def notched(page):
    page.set_viewport_size({"width": 812, "height": 340})
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    return page


def test_nothing_of_a_guests_is_under_a_notch_or_makes_an_iphone_zoom(new_phone):
    phone = new_phone()
    page = notched(phone.page)
    phone.open().shows("#name")
    faults = page.evaluate(UNFIT, NOTCH)
    phone.join().jump(FINALE, 6)
    phone.press("word")
    page.tap("#garden-button")
    phone.shows(".garden-bed")
    faults += page.evaluate(UNFIT, NOTCH)
    phone.party.host.ok("challenge.start", kind="question", key="k", text="Who?", options=["Owl", "Bat"], seconds=240)
    page.wait_for_selector(".challenge[data-phase=play]")
    assert faults + page.evaluate(UNFIT, NOTCH) == []


@pytest.mark.slow
def test_nothing_of_the_hosts_is_under_a_notch_or_makes_an_iphone_zoom(party, open_page):
    page, faults = open_panel(notched(open_page()), party.server), []

    def visit(buttons):
        for button in page.locator(buttons).all():
            button.press("Enter")
            page.evaluate(f"document.querySelectorAll('details').forEach((it) => (it.open = true)), {DRAWN}")
            faults.extend(page.evaluate(UNFIT, NOTCH))

    visit("[role=tab]")
    page.get_by_role("tab").first.press("Enter")
    open_editor(page, party.server)
    visit("#editor nav button")
    for path in ("rooms", "join"):
        page.goto(f"{party.server.url}/{path}")
        page.wait_for_selector("input")
        faults += page.evaluate(UNFIT, NOTCH)
    assert faults == []
