"""A host makes a round of pictures, with every kind of question."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.editing import box, open_editor, press, put_show, save, saved_show
from tests.integration.browser.hosting import open_panel
from tests.support.pictures import as_text, plain

GIVE = """(element, [type, data]) => {
  const given = new DataTransfer();
  given.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))], "baby.png"));
  const event = new Event(type, { bubbles: true, cancelable: true });
  element.dispatchEvent(Object.assign(event, { dataTransfer: given, clipboardData: given }));
}"""


pytestmark = pytest.mark.usefixtures("usual_show", "host")


def give(target, how, picture):
    target.evaluate(GIVE, [how, as_text(picture)])


def test_pictures_follow_their_questions_while_they_are_on_their_way(server, open_page):
    page, held = open_editor(open_page(), server, "questions"), []
    page.route("**/api/pictures", lambda route: held.append(route), times=1)
    give(page.locator("#editor-question-add"), "drop", plain("red"))
    box(page, "questions.0.text").fill("Who is this?")
    box(page, "questions.0.kind").select_option("text")
    box(page, "questions.0.words").fill("Ann\n\n Annie ")
    box(page, "questions.0.sharpen").check()
    box(page, "questions.0.round").fill("Babies")
    press(page, "#editor-save:enabled")
    expect(page.locator("#editor-fault")).to_contain_text("has not reached the server")

    press(page, "#editor-question-add")
    box(page, "questions.1.text").fill("How heavy?")
    box(page, "questions.1.options.0").fill("Left behind")
    box(page, "questions.1.kind").select_option("number")
    box(page, "questions.1.answer").fill("0")
    box(page, "questions.1.double").check()
    box(page, "questions.1.explanation").fill("Nothing.")
    give(box(page, "questions.1.result_picture"), "paste", plain("blue"))
    press(page, '[name="questions.1.up"]')
    give(box(page, "questions.0.picture"), "drop", b"no picture")
    held[0].continue_()
    expect(page.locator("#refused-pictures")).to_contain_text("baby.png: it is not a whole", timeout=20_000)
    press(page, "#section-quiz_share")
    box(page, "shuffle_answers").check()
    save(page)

    show = saved_show(server)
    number, text = show["questions"]
    assert (text["words"], text["sharpen"], text["round"], number["round"]) == (["Ann", "Annie"], True, *["Babies"] * 2)
    assert (number["answer"], number["options"], number["double"], number["explanation"]) == (0, [], True, "Nothing.")
    assert text["picture"]
    assert number["result_picture"]
    assert not number.get("picture")
    assert show["shuffle_answers"]


def test_a_guest_sees_the_picture_and_the_host_reads_their_answer(server, host, open_page):
    pictures = {"picture": as_text(plain("red", (60, 40))), "result_picture": as_text(plain("blue", (30, 40)))}
    put_show(server, questions=[{"text": "Who?", "options": ["Bob", "Cat"], "correct": [2], "seconds": 99} | pictures])
    page = open_page()
    page.goto(server.url)
    page.fill("#name", "Ann")
    press(page, "#join")
    host.ok("challenge.start", kind="question", key="who", wait=True)
    expect(page.locator(".question-picture")).to_have_js_property("naturalWidth", 60, timeout=20_000)
    page.locator(".choices button").first.click()
    expect(page.locator(".question-picture")).to_have_js_property("naturalWidth", 30, timeout=20_000)

    open_panel(page, server, "Players")
    press(page, "#report > details > summary")
    press(page, ".report summary")
    expect(page.locator(".report")).to_contain_text("✓ Cat · 0 of 1 right")
    expect(page.locator(".report-no")).to_have_text("✕ Bob")


def test_a_spare_question_that_the_host_types_over_is_no_longer_spare(server, open_page):
    put_show(server, questions=[{"text": it, "options": ["Yes", "No"], "spare": True} for it in ("One?", "Two?")])
    page = open_editor(open_page(), server, "questions")
    page.locator("#editor-page summary", has_text="One?").press("Enter")
    box(page, "questions.0.text").fill("Ours?")
    save(page)
    assert [bool(it.get("spare")) for it in saved_show(server)["questions"]] == [False, True]
