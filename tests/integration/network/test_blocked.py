"""A network that passes pages but no WebSockets. tests/unit/client/connection.test.js has how soon a page says so."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import open_panel
from tests.integration.network.relay import Relay
from tests.support.processes import SECRET, eventually

pytestmark = pytest.mark.field

WORDS = {"en": "This network blocks", "ru": "Эта сеть не пропускает"}


@pytest.mark.parametrize(
    ("fate", "locale"), [("refused", "en"), ("stripped", "ru"), ("swallowed", "en"), ("muted", "ru")]
)
def test_every_page_and_the_log_say_so_until_the_network_relents(start_server, open_page, cleanup, fate, locale):
    server = start_server()
    relay = cleanup.enter_context(Relay(server.port, sockets=fate))
    pages = {path: open_page(locale=locale) for path in ("/", "/screen", f"/panel#{SECRET}")}
    for path, page in pages.items():
        page.goto(relay.url + path)
    for page in pages.values():
        expect(page.get_by_text(WORDS[locale])).to_be_visible()
    eventually(lambda: "blocks WebSockets" in server.log)
    assert server.log.count("blocks WebSockets") <= 2
    assert ("without its Upgrade" in server.log) == (fate == "stripped")

    relay.sockets = "passed"
    for page, shown in zip(pages.values(), ("#join", "#crowd", "#part"), strict=True):
        expect(page.get_by_text(WORDS[locale])).to_be_hidden()
        expect(page.locator(shown)).to_be_visible()


def test_a_guest_and_a_host_whose_network_begins_to_block_in_mid_evening_are_told(start_server, open_page, cleanup):
    relay = cleanup.enter_context(Relay(start_server().port))
    guest, panel = open_page(), open_panel(open_page(), relay)
    guest.goto(relay.url)
    guest.click("#join")
    expect(guest.locator("#action")).to_be_visible()
    relay.sockets = "refused"
    relay.cut(0)
    expect(guest.locator("#link")).to_contain_text(WORDS["en"])
    expect(panel.locator("#lead")).to_contain_text(WORDS["en"])
