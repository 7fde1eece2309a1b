"""The steps of an evening, as a guest, the host and the projector take them in any engine."""

import time
from dataclasses import dataclass, field

from tests.integration.browser.hosting import hush_owl
from tests.integration.engines.tab import SIDEWAYS, UPRIGHT, Tab
from tests.support.caller import Caller
from tests.support.processes import eventually

NAME = "Ann"
COLOURS = """(() => {
    const canvas = document.querySelector(it);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
})()"""
COUNT_MOVES = """(() => {
    window.moves = 0;
    const send = (window.plainSend ??= WebSocket.prototype.send);
    WebSocket.prototype.send = function (text) {
        const { id, method } = JSON.parse(text);
        const count = ({ data }) => (moves += !!JSON.parse(data).replies?.some((it) => it.id === id && it.ok));
        if (method === "challenge.act") this.addEventListener("message", count);
        send.call(this, text);
    };
})()"""


def join(guest: Tab):
    guest.type("#name", NAME)
    guest.tap("#join")
    guest.shows("#action")


def is_drawn(tab: Tab, canvas):
    """A blank canvas has one colour, and a picture has hundreds."""
    tab.until(f"{COLOURS} > 200", canvas)


def grow_candy(guest: Tab):
    guest.tap("#garden-button")
    for need in ("plant", "water", "harvest"):
        guest.tap(f".garden-plot:first-child[data-need={need}]")
    guest.shows(".garden[data-saved=true] .garden-plot:first-child[data-need=plant]")


def open_card(guest: Tab):
    guest.tap("#keepsake-open")
    guest.shows(f"#keepsake[alt*={NAME}]")
    guest.until("document.querySelector('#keepsake').naturalWidth === 1080")


@dataclass
class Evening:
    guest: Tab
    panel: Tab
    screen: Tab
    room: Caller  # a moderator's socket, to see what the server holds
    faults: list[str] = field(default_factory=list)

    def standing(self):
        return self.room.ok("player.search", text=NAME)["players"][0]

    def look(self, name, within="body"):
        """At the projector, and at the guest's phone held both ways."""
        self.faults += self.screen.look(name, within)
        self.look_at_phone(name, within)

    def look_at_phone(self, name, within="body"):
        self.faults += self.guest.look(name, within)
        self.guest.resize(*SIDEWAYS)
        self.faults += self.guest.look(f"{name}-sideways", within)
        self.guest.resize(*UPRIGHT)

    def reach(self, act):
        """The host presses the large button whenever it offers to go on."""

        def arrived():
            if self.room.state()["playing"]["name"] == act:
                return True
            if self.panel.has("#next.primary"):
                self.panel.tap("#next")
                time.sleep(1)
            elif self.panel.has("#next.talking"):
                hush_owl(self.room)
            return False

        eventually(arrived, act)

    def meet_goal(self):
        """The guest taps what still needs it, or else presses the large button."""

        def met():
            state = self.room.state()
            due = [it for it in state["elements"] if it["open"] and it["stage"] < it["stageMax"]]
            if state["ready"]:
                return True
            if not [it for it in due if self.guest.try_tap_field("element", id=it["id"])]:
                self.guest.try_tap("#action[aria-disabled=false]")
            return False

        eventually(met, "the goal")

    def play_challenge(self, kind):
        """From its start to its end. The server must take a move of the guest's, though it need not be a good one."""
        playing = f".challenge[data-kind={kind}][data-phase=play]"
        control = f"{playing}:not([data-tone=wait], [data-tone=stop]) :is(.choices button, .challenge-button)"
        self.guest.run(COUNT_MOVES)
        self.guest.shows(playing)
        if kind == "question":  # which ends once everyone has answered
            self.look(kind, "#takeover")
        eventually(lambda: [self.guest.try_tap(control)] and self.guest.run("window.moves"), f"a move in {kind}")
        if kind != "question":
            self.look(kind, "#takeover")
        eventually(lambda: not (self.guest.try_tap(control) or self.guest.has(playing)), f"the end of {kind}")
        self.faults += self.screen.look(f"{kind}-result") + self.guest.look(f"{kind}-result", "#takeover")
        if kind == "question":  # whose result stays until the host goes on
            self.panel.shows("#next.primary[aria-disabled=false]", "Go on")
            self.panel.tap("#next")
        self.guest.shows("#action")
