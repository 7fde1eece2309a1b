"""The owner's page and the guests' page, in a browser."""

import re

from playwright.sync_api import expect

from tests.integration.browser.hosting import confirm
from tests.support.processes import SECRET


def test_the_owner_makes_a_room_that_a_guest_joins_by_code_until_it_is_deleted(start_server, open_page):
    server, owner, guest = start_server(), open_page(), open_page()
    owner.goto(f"{server.url}/rooms")
    owner.get_by_label("moderator secret").fill(SECRET)
    owner.get_by_role("button", name="Sign in").click()
    owner.get_by_label("Name").fill("<b>Class 5</b>")
    owner.get_by_role("button", name="Create a room").dblclick(delay=80)  # the room is made between the two
    code = owner.locator("b.code").inner_text()
    owner.reload()
    expect(owner.locator("li.card")).to_contain_text(["<b>Class 5</b>"])

    guest.goto(f"{server.url}/join")
    guest.get_by_label("Language").select_option("ru")
    guest.get_by_label("Код комнаты").fill("oops")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("heading")).to_have_text("Не нашли такую комнату")
    guest.get_by_label("Код комнаты").fill(f" {code[:3].lower()} {code[3:]} ")
    guest.keyboard.press("Enter")
    expect(guest).to_have_url(re.compile(f"/r/{code}/$", re.IGNORECASE))
    with guest.expect_response(re.compile("/api/words/ru")):
        guest.reload()
    guest.locator("#join").click()
    expect(guest.locator("#action")).to_be_visible()

    owner.get_by_role("button", name="Delete").click()  # the question is dismissed
    expect(owner.locator("li.card")).to_have_count(1)
    owner.on("dialog", lambda question: question.accept())
    owner.reload()  # a second click so soon would be a double click
    owner.get_by_role("button", name="Delete").click()
    expect(owner.get_by_role("status")).to_contain_text(f"deleted-{code}.hellowin")
    expect(guest.get_by_role("heading")).to_have_text("Эта комната закрыта")


def test_a_new_link_closes_the_old_panel_and_one_sign_out_signs_out_every_page(start_server, open_page, new_room):
    server, rooms, teacher = start_server(open_rooms="on"), open_page(), open_page()
    room = new_room(server)
    teacher.goto(f"{server.url}{room.path}/panel#{room.moderatorSecret}")
    expect(teacher.locator("#next")).to_be_visible()
    rooms.goto(f"{server.url}/rooms")
    rooms.get_by_role("button", name="Create a room").click()  # as a guest, so only this browser has its link
    expect(rooms.locator("li.card")).to_have_count(1)
    rooms.get_by_label("moderator secret").fill(SECRET)
    rooms.get_by_role("button", name="Sign in").click()
    card = rooms.locator("li.card", has_text=room.code)
    rooms.on("dialog", lambda question: question.accept())
    card.get_by_role("button", name="New host").click()
    expect(teacher.get_by_role("alert")).to_contain_text("has been replaced")

    panels = [rooms.context.new_page() for _ in range(2)]
    expect(rooms.get_by_role("status")).to_contain_text("has a new")
    links = card.get_by_role("link", name="Panel").get_attribute("href"), f"panel#{SECRET}"
    for panel, link in zip(panels, links, strict=True):
        panel.goto(f"{server.url}/{link}")
        expect(panel.locator("#next")).to_be_visible()
    confirm(panels[0], "#sign-out")
    for page in (*panels, rooms):
        expect(page.get_by_label("moderator secret")).to_be_visible()
    expect(rooms.locator("li.card")).to_have_count(0)
    assert not re.search("moderator|secret", rooms.evaluate("JSON.stringify(localStorage)"), re.IGNORECASE)
