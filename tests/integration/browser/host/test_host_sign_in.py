"""Signing in to the panel and out of it."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import JOIN_URL, confirm, run_party, scan
from tests.integration.browser.looking import violations, watch
from tests.support.processes import eventually

SECRET = "50% off #1 at a%41 party"
LINK = f"/panel#{quote(SECRET, safe='')}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from run_party(tmp_path_factory, moderator_secret=SECRET)


def signed_in(page):
    expect(page.locator("#next")).to_be_visible()
    return page


def test_a_pasted_link_signs_in_and_the_secret_travels_in_no_url(server, open_page):
    page, urls, sockets = open_page(), [], []
    page.on("request", lambda request: urls.append(request.url.split("#")[0]))
    # On a busy machine a page may dial both ports, and it speaks on one.
    page.on("websocket", lambda socket: socket.once("framesent", lambda _: sockets.append(socket)))

    page.goto(f"{server.url}/panel#wrong")
    expect(page.get_by_role("alert")).to_contain_text("secret is wrong")
    eventually(lambda: page.evaluate("1") and sockets[0].is_closed())
    assert violations(page) == []
    page.reload()
    page.get_by_label("Moderator secret").fill(server.url + LINK)
    page.keyboard.press("Enter")
    signed_in(page)
    assert len(sockets) == 2  # the wrong secret was not tried again, even by the reload
    assert page.url == f"{server.url}/panel"
    assert not [url for url in urls + [socket.url for socket in sockets] if "party" in url.replace("party.example", "")]


def test_a_mistyped_link_signs_out_no_tab_and_sign_out_signs_out_all(server, open_page):
    first = open_page()
    first.goto(server.url + LINK)
    second = signed_in(first).context.new_page()
    second.goto(f"{server.url}/panel#wrong")
    watch(second.locator("body"))("You are still signed in")
    signed_in(second).locator("#sign-out").click()
    for tab in (first, second):
        expect(tab.get_by_label("Moderator secret")).to_be_visible()


def test_the_code_for_the_hosts_phone_is_shown_on_request_and_hides_again(server, open_page):
    page = open_page()
    page.clock.install()
    page.goto(server.url + LINK)
    code = signed_in(page).locator("#phone-code")
    expect(code).to_have_count(0)
    confirm(page, "#phone-show")
    eventually(lambda: scan(code) == [JOIN_URL + LINK], "the sign-in link")
    page.clock.fast_forward("00:20")
    expect(code).to_have_count(0)
