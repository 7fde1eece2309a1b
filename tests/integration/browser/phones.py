"""A player's phone for tests: real taps go in, and the page's own state comes out."""

from dataclasses import dataclass

from playwright.sync_api import expect

from tests.support.caller import Caller
from tests.support.processes import PATIENCE_S, Server, eventually

FINALE = 4
AIM = """[field.locate(it)].find((at) => {
    const hit = at && document.elementFromPoint(at.x, at.y)?.id === "field" && field.pick(at.x, at.y);
    return hit?.kind === it.kind && hit.id === it.id;
})"""

expect.set_options(timeout=PATIENCE_S * 1000)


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

    def jump(self, scene, step=None):
        self.until("session.state.round === it && session.me", self.party.jump(scene, step))
        self.until("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def tap(self, kind, **fields):
        """Touch the field where it says that this target is, once a touch there would mean it."""
        point = self.until(AIM, {"kind": kind, **fields})
        self.page.touchscreen.tap(point["x"], point["y"])

    def press(self, action):
        self.page.tap(f"#action[data-action={action}][aria-disabled=false]")

    def standing(self):
        """This player as the server has them."""
        return self.party.host.ok("player.search", text=self.read("session.profile.id"))["players"][0]
