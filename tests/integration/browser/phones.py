"""A player's phone for tests: real taps go in, and the page's own state comes out."""

from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.support.caller import Caller
from tests.support.processes import Server, eventually

FINALE = 4
DRAWN = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
AIM = """[field.locate(it)].find((at) => {
    const hit = at && document.elementFromPoint(at.x, at.y)?.id === "field" && field.pick(at.x, at.y);
    return hit?.kind === it.kind && hit.id === it.id;
})"""


@dataclass
class Party:
    server: Server
    host: Caller

    def jump(self, scene, step=None):
        self.host.ok("jump", round=self.host.state()["round"], scene=scene, step=step)
        return self.host.state()["round"]


class Phone:
    def __init__(self, page, party):
        self.page, self.party = page, party

    def open(self, url=None):
        self.page.goto(url or self.party.server.url)
        return self

    def join(self, name="Ann"):
        self.page.fill("#name", name)
        self.page.tap("#join")
        self.until("session.me")
        self.shows("#action")
        return self

    def read(self, expression, argument=None):
        """An expression over the page's `session` and `field`, and `it` for the argument."""
        script = (
            f"async (it) => {{ const {{session, field}} = await import('/static/js/main.js'); return {expression} }}"
        )
        return self.page.evaluate(script, argument)

    def until(self, expression, argument=None):
        return eventually(lambda: self.read(expression, argument), expression)

    def shows(self, selector, text=""):
        expect(self.page.locator(selector)).to_be_visible()
        expect(self.page.locator(selector)).to_contain_text(text)

    def hears_owl(self, text):
        """A line lasts a few seconds, so the host repeats it until the page is seen to show it."""
        bubble = self.page.locator("#owl", has_text=text)
        eventually(lambda: self.party.host.ok("owl.say", text=text) and bubble.is_visible(), text)

    def jump(self, scene, step=None):
        self.read("void (window.stateBefore = session.state)")
        arrived = "session.state !== stateBefore && session.state.round === it && session.me"
        self.until(arrived, self.party.jump(scene, step))  # the round's number comes ahead of its snapshot
        self.read(DRAWN)

    @contextmanager
    def held_at(self, moment):
        """Stops the picture at this moment of server time."""
        self.read("void ([window.liveNow, session.now] = [session.now, () => it])", moment)
        self.read(DRAWN)
        yield
        self.read("void (session.now = liveNow)")

    def tap(self, kind, **fields):
        """Touch the field where it says that this target is, once a touch there would mean it."""
        eventually(lambda: self.try_tap(kind, **fields), f"a way to tap {kind} {fields}")

    def tap_until(self, done, kind, **fields):
        """For a target that may move between the aim and the touch."""

        def attempt():
            self.try_tap(kind, **fields)
            self.settle()
            return done()

        eventually(attempt, f"a tap on {kind} {fields} to count")

    def try_tap(self, kind, **fields):
        if point := self.read(AIM, {"kind": kind, **fields}):
            self.page.touchscreen.tap(point["x"], point["y"])
        return point

    def settle(self):
        """A socket's calls go in order, so once this one is answered the taps before it have been counted."""
        self.until("(await session.call('me')).ok")

    def press(self, action):
        self.page.tap(f"#action[data-action={action}][aria-disabled=false]")

    def standing(self):
        """This player as the server has them."""
        return self.party.host.ok("player.search", text=self.read("session.profile.id"))["players"][0]
