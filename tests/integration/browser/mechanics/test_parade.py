"""What guests make, from a small phone through the host's queue to the projector."""

from playwright.sync_api import expect

from tests.integration.browser.hosting import MARKUP, open_panel
from tests.support.pictures import opened, plain
from tests.support.processes import SECRET

SMALL = {"width": 320, "height": 454}


def end_stage(host):
    host.ok("challenge.reveal", challenge=host.state()["challenge"]["id"])


def test_a_photo_is_shrunk_approved_crowned_and_withdrawn(new_phone, party, open_page):
    phone, panel = new_phone(viewport=SMALL).open().join(), open_panel(open_page(), party.server)
    panel.click("#parade-open")
    phone.page.tap("#booth-open")
    phone.shows("#booth-notice", "The host sees your photo first")
    photo = {"name": "me.png", "mimeType": "image/png", "buffer": plain("red", (2000, 1500))}
    phone.page.set_input_files("#booth [type=file]", photo)
    phone.page.fill("#booth .framer-caption", MARKUP)
    phone.page.keyboard.press("Enter")
    phone.shows("#booth-own", "yet to approve")
    (entry,) = party.host.ok("entry.list")["entries"]
    assert opened(party.server.get(f"/api/parade/photos/{entry['entry']}", SECRET).content).size == (720, 900)

    expect(panel.locator("#queue-entry")).to_contain_text(MARKUP)
    panel.click("#decline")
    phone.shows("#booth-own", "left this one out")
    expect(panel.locator("#undo-entry")).to_be_visible()
    panel.press("#undo-entry", "Enter")
    expect(panel.locator("#approve")).to_be_enabled()
    panel.press("#approve", "Enter")
    phone.shows("#booth-own", "You are in the parade")

    party.host.ok("challenge.start", kind="parade", key="parade", wait=True)
    end_stage(party.host)
    phone.shows(".challenge-result", phone.standing()["claim"])
    screen = open_page(viewport={"width": 1024, "height": 576})
    screen.goto(f"{party.server.url}/screen")
    winner = screen.locator(".challenge .portrait[data-place='1']")
    crown, frame = (winner.locator(it).bounding_box() for it in ("kbd", ".portrait-frame"))
    assert frame["y"] - crown["y"] < crown["height"] / 3, "after a tie, a higher crown covers the headline"
    party.host.ok("challenge.skip", challenge=party.host.state()["challenge"]["id"])
    phone.page.tap("#booth-withdraw")
    expect(phone.page.locator("img.entry-picture")).to_have_count(0)


def test_a_guest_judges_a_pair_again_after_a_reload_and_sees_the_winner_carved(new_phone, party, dial):
    phone, others = new_phone(viewport=SMALL).open().join(), [dial(party.server).join(it) for it in ("Bob", "Cy")]
    party.host.ok("entry.trust", on=True)
    party.host.ok("challenge.start", kind="epitaphs", key="epitaphs", text="Here lies a test")
    phone.page.fill("#epitaph", "My own line")
    phone.page.keyboard.press("Enter")
    phone.shows(".epitaph-status", "Sent")
    for guest, line in zip(others, (MARKUP, "Plain words"), strict=True):
        guest.ok("challenge.act", challenge=party.host.state()["challenge"]["id"], text=line)
    end_stage(party.host)
    phone.page.reload()
    expect(phone.page.locator(".stone[aria-disabled=false]")).to_have_count(2)
    phone.page.locator("button.stone", has_text=MARKUP).tap()
    phone.shows(".epitaph-status", "That is all")
    end_stage(party.host)
    phone.shows(".stone[data-place='1']", f"{MARKUP}🥇 Bob")
