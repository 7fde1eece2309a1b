"""Two real pages play alike: Ann's on a clean link, and Bob's with 300 to 450 ms of delay each way."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import NO_FLYERS, jump
from tests.integration.network.relay import Relay
from tests.support.processes import eventually

pytestmark = pytest.mark.field

DROP_S = 10
DROPS = pytest.mark.parametrize("drop", [None, "stall", "cut"])

# Plays by the page's own clock and by what it shows, and counts the taps that the page took.
PLAYER = """async () => {
    const { session } = await import("/static/js/main.js");
    const press = (code) => document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    Object.assign(window, { session, taps: {} });
    setInterval(() => {
        const { kind, phase, tone } = document.querySelector(".challenge")?.dataset ?? {};
        if (phase !== "play" || !session.state.challenge) return;
        const [{ id, startsAt, endsAt, live }, now] = [session.state.challenge, session.now()];
        const { count = 0, last = 0 } = taps[id] ?? {};
        const beat = Math.round((now - startsAt) / live.periodMs);
        const swing = Math.cos(((now - live.turnAt) / live.swingMs) * 2 * Math.PI);
        const due = {
            tug: now - last >= 140 && now < endsAt - 50,
            freeze: now - last >= 140 && tone !== "stop",
            beat: beat > count && now >= startsAt + beat * live.periodMs,
            vote: !count && now >= endsAt - 300,
            question: !count && now >= startsAt + 2000,
            spotlight: now - last >= 140 && Math.abs(swing) < 0.2,
        }[kind];
        if (!due) return;
        taps[id] = { count: kind === "beat" ? beat : count + 1, last: now };
        press(["vote", "question"].includes(kind) ? "Digit1" : "Space");
    }, 10);
}"""


class Evening:
    def __init__(self, host, relay, pages):
        self.host, self.relay, self.pages = host, relay, pages

    def play(self, kind, drop=None, **fields):
        """Returns the result, and each player's part as the server has it."""
        self.host.ok("challenge.start", kind=kind, key=kind, **fields)
        self.wait_for(lambda state: state["now"] > state["challenge"]["startsAt"] + 200)
        if drop:
            getattr(self.relay, drop)(DROP_S)
        result = self.wait_for(lambda state: state["challenge"].get("until"))["challenge"]
        mine = "async () => (await session.call('me')).player"
        players = [eventually(lambda page=page: page.evaluate(mine)) for page in self.pages]
        print(kind, drop, [(it["points"], it["more"].get("challenge")) for it in players], result.get("named"))
        return result, *({"points": it["points"], **it["more"], **it["more"]["challenge"]} for it in players)

    def wait_for(self, condition):
        return eventually(lambda: condition(state := self.host.state()) and state)


@pytest.fixture
def evening(start_server, moderate, open_page, cleanup):
    server = start_server(**NO_FLYERS)
    relay, host = cleanup.enter_context(Relay(server.port, delay_s=0.3, jitter_s=0.15)), moderate(server)
    jump(host, 1)
    pages = [open_page(viewport={"width": 320, "height": 480}) for _ in range(2)]
    for page, url, name in zip(pages, (server.url, relay.url), ("Ann", "Bob"), strict=True):
        page.goto(url)
        page.fill("#name", name)
        page.press("#name", "Enter")
        expect(page.locator("#action")).to_be_visible()
        page.evaluate(PLAYER)
    loaded = """async () => (await import("/static/js/i18n.js")).has("challenge." + "%s")"""
    for kind in ("tug", "freeze", "beat", "vote", "spotlight", "question"):
        eventually(lambda kind=kind: pages[1].evaluate(loaded % kind), "the challenges' code")
    return Evening(host, relay, pages)


def test_the_slow_page_knows_the_servers_time(evening):
    clean, slow = (page.evaluate("session.now() - Date.now()") for page in evening.pages)  # one machine, one date
    print("clock errors", clean, slow)
    assert abs(slow) < 100


@DROPS
def test_every_pull_counts(evening, drop):
    _, ann, bob = evening.play("tug", drop)
    assert [ann["pulls"], bob["pulls"]] == [page.evaluate("taps[1].count") for page in evening.pages]


@DROPS
def test_a_careful_player_reaches_the_owl_unseen(evening, drop):
    _, ann, bob = evening.play("freeze", drop)
    assert [(it["steps"], it["caught"]) for it in (ann, bob)] == [(40, 0), (40, 0)]


@DROPS
def test_a_steady_player_hits_the_beats(evening, drop):
    _, ann, bob = evening.play("beat", drop)
    assert min(ann["hits"], bob["hits"]) >= 17  # a busy machine may hold a page up


def test_a_vote_at_the_last_moment_counts(evening):
    assert evening.play("vote")[0]["live"]["votes"] == [2, 0]


@DROPS
def test_an_answer_counts_and_only_a_drop_costs_points_for_speed(evening, drop):
    _, ann, bob = evening.play("question", drop, text="Two and two?", options=["4", "5"], correct=[1], seconds=20)
    assert ann["points"] == 19
    assert 11 <= bob["points"] <= 15 if drop else bob["points"] == 19


@pytest.mark.parametrize("drop", [None, "stall"])
def test_the_slow_guest_throws_what_they_aimed(evening, drop):
    evening.host.ok("challenge.start", kind="spotlight", key="first")
    while (challenge := evening.host.state()["challenge"])["live"]["thrower"]["name"] != "Bob":
        evening.host.ok("challenge.skip", challenge=challenge["id"])
        evening.host.ok("challenge.start", kind="spotlight", key=str(challenge["id"]))
    evening.wait_for(lambda state: state["now"] > challenge["startsAt"])
    if drop:
        evening.relay.stall(DROP_S)
    live = evening.wait_for(lambda state: state["challenge"].get("until"))["challenge"]["live"]
    assert (live["thrower"]["name"], live["hit"]) == ("Bob", True)


@pytest.mark.parametrize("drop", ["stall", "cut"])
def test_the_evening_goes_on_after_a_drop(evening, drop):
    bob = evening.pages[1]
    getattr(evening.relay, drop)(DROP_S)
    expect(bob.locator("#link")).to_have_text("Reconnecting…")
    jump(evening.host, 2)
    expect(bob.locator("#link")).to_be_empty()
    eventually(lambda: bob.evaluate("session.me && session.state.scene === 2"))
    assert bob.evaluate("session.call('click', {element: 'pumpkin-1'})")["ok"]
    assert evening.host.state()["total"] == 1
