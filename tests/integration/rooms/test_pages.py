"""The owner's page and the guests' page, in a browser."""

import re

from playwright.sync_api import expect

from tests.support.processes import SECRET


def test_the_owner_makes_a_room_that_a_guest_joins_by_code_until_it_is_deleted(start_server, open_page):
    server, owner, guest = start_server(), open_page(), open_page(locale="ru-RU")
    owner.goto(f"{server.url}/rooms")
    owner.get_by_label("moderator secret").fill(SECRET)
    owner.get_by_role("button", name="Sign in").click()
    owner.get_by_label("Name").fill("<b>Class 5</b>")
    owner.get_by_role("button", name="Create a room").dblclick()
    code = owner.locator("b.code").inner_text()
    owner.reload()
    expect(owner.locator("li.card")).to_contain_text(["<b>Class 5</b>"])

    guest.goto(f"{server.url}/join")
    guest.get_by_label("Код комнаты").fill("oops")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("heading")).to_have_text("Не нашли такую комнату")
    guest.get_by_label("Код комнаты").fill(f" {code[:3].lower()} {code[3:]} ")
    guest.keyboard.press("Enter")
    expect(guest).to_have_url(re.compile(f"/r/{code}/$", re.IGNORECASE))
    with guest.expect_response(re.compile("/api/words/ru")):
        guest.reload()
    expect(guest.locator("html[data-started]")).to_be_attached()

    owner.get_by_role("button", name="Delete").click()  # the question is dismissed
    expect(owner.locator("li.card")).to_have_count(1)
    owner.on("dialog", lambda question: question.accept())
    owner.get_by_role("button", name="Delete").click()
    expect(owner.get_by_role("status")).to_contain_text(f"deleted-{code}.hellowin")
    expect(guest.get_by_role("heading")).to_have_text("Не нашли такую комнату")
