"""The five challenges, as a guest, the projector and the host meet them."""

import json
import re
from functools import cache

import msgspec
import pytest
from playwright.sync_api import expect

from hellowin.client import commands as c
from tests.integration.browser.editing import crest
from tests.integration.browser.hosting import open_panel
from tests.integration.browser.layout import BROKEN_NAMES, PROJECTORS, SCREENS, SMALL_PRINT, layout_faults
from tests.integration.browser.phones import DRAWN
from tests.support.processes import PATIENCE_S, SECRET, eventually
from tests.unit.domain import party as domain

KINDS = ["tug", "freeze", "beat", "vote", "spotlight"]
LONG_NAMES = ["Александра Петровна Щука", "Wilhelmina von Wormwood", "Максимилиан Шишкин-Мышь"]
BOXES = ".challenge > header, .challenge-cue, .challenge-stage, .challenge-button, .challenge-result, .choices > *"
TEAMS = ["Customer Success", "Research and Development", "Sales", "Kundenbetreuung"]
WORDS = "Which of these rather long and winding answers did the teacher have in mind late last night? " * 4
SKIP_TIME = "{ const now = performance.now.bind(performance); skipped = 0; performance.now = () => now() + skipped }"
TIGHTEST = [("de", 568, 320), ("de", 1280, 720)]
PATIENTLY = {"timeout": PATIENCE_S * 1000}
KEEP_SOCKET = "window.WebSocket = class extends WebSocket { send(it) { window.socket = this; super.send(it) } }"

# A guest who reads the screen. It runs in the page, so that the test's own delays cannot make it late.
ATTENTIVE_GUEST = """async () => {
    const { session } = await import("/static/js/main.js");
    const press = (code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    let lastBeat = 0;
    setInterval(() => {
        const { kind, phase, tone } = document.querySelector(".challenge")?.dataset ?? {};
        if (phase !== "play" || !session.state.challenge) return;
        const [{ startsAt, live }, now] = [session.state.challenge, session.now()];
        const beat = Math.floor((now - startsAt) / live.periodMs);
        if (kind === "vote") press("Digit1");
        else if (kind === "beat") beat > lastBeat && (lastBeat = beat) && press("Space");
        else if (kind !== "spotlight") tone === "go" && press("Space");
        else if (Math.abs(Math.cos(((now - live.turnAt) / live.swingMs) * 2 * Math.PI)) < 0.3) press("Enter");
    }, 20);
}"""


@cache
def recorded(kind):
    """What the rules tell the screens at each phase, played on a fake clock by guests with long names."""
    room = domain.Party(domain.DAY, players=3)
    room.host(c.SetTeams(8))
    for player, name in zip(domain.crowd(3), LONG_NAMES, strict=True):
        room.call(player, c.Register(name))
    room.host(c.StartChallenge(kind, "key"))
    views = {"intro": room.state.challenge}
    room.wait_until(lambda: room.room.now >= views["intro"].starts_at)
    while not (view := room.state.challenge).until:
        views["play"] = view
        for player in domain.crowd(3) if room.room.now < view.ends_at else ():
            room.call(player, c.ActInChallenge(view.id, 2))
        room.wait(750)
    return views | {"result": view}


def show(page, kind, phase, now, views=None):
    """Hands the page a recorded view, with a clock that keeps it in that phase."""
    starts_at = now + 900_000 * (phase == "intro")
    view = msgspec.to_builtins((views or recorded(kind))[phase]) | {
        "startsAt": starts_at,
        "endsAt": starts_at + 900_000,
    }
    frame = json.dumps({"events": [{"type": "challenge", "challenge": view}]})
    page.evaluate("(data) => socket.dispatchEvent(new MessageEvent('message', {data}))", frame)
    page.locator(f".challenge[data-kind={kind}][data-phase={phase}]").wait_for()
    page.evaluate(DRAWN)


def wait_for_the_challenges_code(page):
    """The question's comes after that of the other five."""
    loaded = "(name) => [...document.styleSheets].some(({ href }) => href?.includes(name))"
    for name in ("challenges.css", "question.css"):
        eventually(lambda name=name: page.evaluate(loaded, name), name)


@pytest.mark.parametrize(
    ("locale", "width", "height"),
    [
        pytest.param(locale, *screen, marks=() if (locale, *screen) in TIGHTEST else pytest.mark.slow)
        for locale in ("en", "de")
        for screen in SCREENS
    ],
)
def test_every_challenge_fits_a_small_phone_and_the_projector(party, new_phone, locale, width, height):
    party.host.ok("teams", count=8)
    phone = new_phone(locale=locale, viewport={"width": width, "height": height})
    page, now, faults = phone.page, party.host.state()["now"], {}
    page.add_init_script(KEEP_SOCKET)
    if width > 1000:
        phone.open(f"{party.server.url}/screen")
    else:
        phone.open().join()
    wait_for_the_challenges_code(page)
    for kind in KINDS:
        for phase in ("intro", "play", "result"):
            show(page, kind, phase, now)
            words = page.inner_text(".challenge")
            assert not re.search(r"[a-z]\.[a-z]|\{", words), "a key or a blank in place of words"
            faults[kind, phase] = layout_faults(page, BOXES, ".challenge")
        assert any(name in words for name in LONG_NAMES), kind
    assert {where: found for where, found in faults.items() if found} == {}


def recorded_question(length):
    """With answers and an explanation of this share of the longest, and leaders who share a long name."""
    room = domain.Party(domain.DAY, players=5)
    room.host(c.SetTeams(len(TEAMS)))
    for player, name in zip(domain.crowd(5), [*LONG_NAMES, *LONG_NAMES[1:]], strict=True):
        room.call(player, c.Register(name))
    text, *options = (WORDS[n:][: int(most * length)] for n, most in enumerate([200] + [100] * 6))
    room.host(c.StartChallenge("question", "key", text=text, options=options, correct=[6]))
    views = {"intro": room.state.challenge, "play": room.state.challenge}
    room.wait_until(lambda: room.room.now >= views["intro"].starts_at)
    for player in domain.crowd(5):
        room.call(player, c.ActInChallenge(views["intro"].id, 6))
    room.wait_until(lambda: room.state.challenge.until)
    result = msgspec.to_builtins(room.state.challenge)
    result["live"]["explanation"] = WORDS[: int(300 * length)]
    result["live"]["leaders"] = [
        {"id": it["id"], "name": it["name"], "rank": rank, "points": 12_345, "climbed": 12}
        for rank, it in enumerate(msgspec.to_builtins(room.state.walkers), 1)
    ]
    return views | {"result": result}


@pytest.mark.parametrize(("length", "picture"), [(0.1, None), (1, "picture")])
def test_the_back_row_reads_every_question_and_every_name_whole(party, open_page, length, picture):
    party.host.ok("teams", count=len(TEAMS), names=TEAMS)
    page, now, views = open_page(reduced_motion="reduce"), party.host.state()["now"], recorded_question(length)
    page.add_init_script(KEEP_SOCKET)
    page.add_init_script(SKIP_TIME)
    page.route("**/picture?*", lambda route: route.fulfill(body=crest(), content_type="image/png"))
    views = {phase: msgspec.to_builtins(view) | {"picture": picture} for phase, view in views.items()}
    page.goto(f"{party.server.url}/screen")
    wait_for_the_challenges_code(page)
    live = views["result"]["live"]
    standings = [*TEAMS, *(it["name"] for it in live["leaders"])] if length < 1 else []
    options = views["result"]["options"]
    due = {"play": options, "result": [options[5], live["explanation"], *standings]}
    for width, height in PROJECTORS:
        page.set_viewport_size({"width": width, "height": height})
        for phase, texts in due.items():
            show(page, "question", phase, now, views)
            unseen = {text.strip() for text in texts}
            for _ in range(len(unseen)):
                faults = layout_faults(page, BOXES, ".challenge") + page.evaluate(SMALL_PRINT, ".challenge")
                assert faults + page.evaluate(BROKEN_NAMES) == [], (width, phase)
                assert page.locator(".question").evaluate("(it) => it.scrollHeight <= it.clientHeight")
                words = page.inner_text(".question")
                if not (unseen := {text for text in unseen if text not in words}):
                    break
                page.evaluate("skipped += 5000")
                page.evaluate(DRAWN)
            assert not unseen, (width, phase)


def test_no_frame_of_a_challenge_is_empty_when_its_layout_changes(party, open_page):
    page = open_page()
    page.add_init_script(KEEP_SOCKET)
    page.goto(f"{party.server.url}/screen")
    wait_for_the_challenges_code(page)
    show(page, "spotlight", "play", party.host.state()["now"])
    # This observer is the last to be told, just before the frame is shown.
    assert page.evaluate("""new Promise((done) => {
        const [canvas, stage] = document.querySelectorAll(".challenge > canvas + canvas, .challenge-stage");
        stage.style.marginTop = "40px";
        new ResizeObserver(() => done(canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] > 0)).observe(stage);
    })""")


def test_the_host_starts_a_challenge_once_and_it_reaches_a_latecomer_until_it_is_ended(party, new_phone, open_page):
    panel = open_panel(open_page(), party.server)
    panel.dblclick("#challenge-freeze")
    expect(panel.locator("#next")).to_contain_text("Now playing: Freeze")
    phone = new_phone().open()
    phone.page.fill("#name", "Ann")
    phone.page.tap("#join")
    expect(phone.page.locator(".challenge h2")).to_have_text("Freeze", **PATIENTLY)
    expect(phone.page.locator("#action")).to_be_hidden()
    panel.click("#challenge-skip")
    phone.shows("#action")
    assert party.host.state()["challenge"] is None

    phone.page.tap("#garden-button")
    phone.shows(".garden")
    party.host.ok("challenge.start", kind="freeze", key="over the garden")
    expect(phone.page.locator(".garden")).to_be_hidden()
    party.host.ok("challenge.skip", challenge=party.host.state()["challenge"]["id"])
    phone.shows(".garden")


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_a_guest_plays_all_five_through_a_reload_and_a_killed_server(party, new_phone, open_page, dial):
    party.jump(1)
    phone, projector = new_phone(reduced_motion="no-preference").open().join(), open_page()
    projector.goto(f"{party.server.url}/screen")
    page = phone.page

    def start(kind):
        eventually(lambda: party.host.state()["challenge"] is None, "the act to go on")
        party.host.ok("challenge.start", kind=kind, key=kind)

    def result(kind, title):
        for screen in (page, projector):
            cue = screen.locator(f"[data-kind={kind}][data-phase=result] .challenge-cue")
            expect(cue).to_contain_text(title, **PATIENTLY)
        expect(projector.locator(".challenge-result li")).to_contain_text("Ann")

    start("vote")
    page.tap("[data-phase=play] .choices button >> nth=0")
    expect(page.locator(".choices [aria-pressed=true]")).to_contain_text("A charm")
    page.reload()
    expect(page.locator(".choices [aria-pressed=true]")).to_contain_text("A charm", **PATIENTLY)
    result("vote", "You take the charm!")
    expect(projector.locator(".villain")).to_contain_text("You 1 : 0 Something in the dark")

    start("freeze")
    page.tap("[data-phase=play][data-tone=go] .challenge-button")
    steps = "(await session.call('me')).player?.more.challenge?.steps"
    assert phone.until(steps) == 1
    party.server.restart()
    party.host = dial(party.server).connect(moderatorSecret=SECRET)
    assert phone.until(steps) == 1
    page.evaluate(ATTENTIVE_GUEST)
    result("freeze", re.compile(r"caught the owl|Too few"))  # the restart took some of the time

    for kind, title in (("tug", "Orange side"), ("beat", "The shield is up!"), ("spotlight", "Right in!")):
        start(kind)
        result(kind, title)
    expect(page.locator("#action")).to_be_visible(**PATIENTLY)
    assert phone.standing()["points"] > 1 + 10 + 15
