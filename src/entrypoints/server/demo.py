"""`serve --demo`: a short evening that leads itself."""

import time

from ...adapters.processes.control import Control
from ..composition.logs import announce

BOTS, MINUTES = 25, 5
WAIT_FOR_GUEST_S = 30


def lead_demo(control: Control) -> None:
    """The bar lasts only seconds at this pace, so it waits a little for whoever is opening the page."""
    announce(f"The demo begins when you join, or in {WAIT_FOR_GUEST_S} s.")
    give_up_at = time.monotonic() + WAIT_FOR_GUEST_S
    while not control.state().crowd and time.monotonic() < give_up_at:
        time.sleep(0.25)
    control.call("teams", count=3)
    control.call("bots", count=BOTS)
    control.call("pace", minutes=MINUTES)
    control.call("auto", on=True)
