"""Questions and polls, from the panel's card to the phones and the projector."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import MARKUP, confirm, open_panel
from tests.integration.browser.layout import SCREENS
from tests.integration.browser.looking import violations, watch
from tests.support.processes import SECRET, eventually

LONG = "Which of these rather long and winding answers did the teacher have in mind late last night? " * 3
OVERFLOW = "(it) => Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth)"


def ask(party, **question):
    party.host.ok("challenge.start", kind="question", key=question["text"][:20], **{"seconds": 240} | question)


def open_screen(open_page, party):
    screen = open_page(viewport={"width": 960, "height": 540})
    screen.goto(f"{party.server.url}/screen")
    return screen


def answers(page):
    expect(page.locator(".challenge")).to_have_attribute("data-phase", "play")
    return page.locator(".choices button")


def test_the_host_types_a_question_and_a_reload_loses_none_of_it(party, new_phone, open_page):
    phone, panel = new_phone().open().join(), open_panel(open_page(), party.server)
    panel.click("#ask-room summary")
    for field, text in {"text": MARKUP, "answer-1": "Yes", "answer-2": "No", "answer-4": "Later"}.items():
        panel.fill(f"#ask-{field}", text)
    panel.press("#ask-answer-2", "Enter")
    expect(panel.locator("#ask-answer-3")).to_be_focused()
    panel.check("#ask-right-4")
    for field in ("#ask-right-4", "#ask-answer-4", "#ask-seconds"):
        panel.press(field, "Enter")
    assert party.host.state()["challenge"] is None
    sent = []
    panel.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    panel.reload()
    panel.click("#ask-room summary")
    panel.click("#ask-now")
    phone.shows(".challenge", MARKUP)
    expect(panel.locator("#ask-text")).to_have_value("")
    assert '"options":["Yes","No","Later"],"correct":[3]' in "".join(map(str, sent))


@pytest.mark.slow
def test_a_guest_answers_by_key_and_is_told_the_result_with_the_room(party, new_phone, open_page):
    party.host.ok("teams", count=2)
    ask(party, text=MARKUP, options=["Six", "Eight", MARKUP], correct=[2])
    phone, screen = new_phone().open(), open_screen(open_page, party)
    phone.page.fill("#name", "Ann")
    phone.page.tap("#join")
    expect(answers(phone.page).locator("span")).to_have_text(["Six", "Eight", MARKUP])
    expect(screen.locator(".question-asked")).to_have_text(MARKUP)
    on_phone, on_screen = watch(phone.page.locator("#takeover")), watch(screen.locator("#takeover"))
    phone.page.keyboard.press("2")
    for words in ("Right!", "Your points: +"):
        on_phone(words)
    for words in ("1 of 1 got it right", "1 of 1▲Bats0 of 0"):
        on_screen(words)


@pytest.mark.slow
def test_the_longest_question_fits_every_screen_and_a_reload_keeps_the_answer(party, new_phone, dial):
    phone = new_phone().open().join()
    dial(party.server).join("Still thinking")
    ask(party, text=LONG[:200], options=[LONG[n : n + 100] for n in range(4)], correct=[1])
    expect(answers(phone.page)).to_have_count(4)
    for width, height in SCREENS:
        phone.page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: phone.page.locator(".question").evaluate(OVERFLOW) <= 0, f"a fit in {width} x {height}")
    assert violations(phone.page, ("serious", "critical")) == []
    answers(phone.page).nth(2).tap()
    phone.shows(".question-status", "Got it!")
    phone.page.reload()
    expect(answers(phone.page).nth(2)).to_have_attribute("aria-pressed", "true")
    phone.page.keyboard.press("1")
    phone.settle()
    expect(phone.page.locator(".choices [aria-pressed=true] kbd")).to_have_text("3")


@pytest.mark.slow
@pytest.mark.parametrize(("correct", "verdict"), [([2], "Не в этот раз"), ([], "Зал выбрал")])
def test_a_wrong_answer_and_a_poll_each_have_their_own_words(party, new_phone, correct, verdict):
    phone = new_phone(locale="ru-RU").open().join()
    ask(party, text=f"Tea? {correct}", options=["Yes", "No"], correct=correct)
    saw = watch(phone.page.locator("#takeover"))
    answers(phone.page).first.tap()
    saw(verdict)


SHEET = """question,kind,answer 1,answer 2,answer 3,correct
Sort,order,one,two,three,
Bones?,number,,,,206
Plant?,text,,,,garlic
"""


@pytest.mark.slow
def test_a_teacher_plays_a_sheet_as_a_quiz_and_leads_it_to_the_podium(party, new_phone, open_page, cleanup):
    cleanup.callback(lambda: party.server.http().delete("/api/show", headers={"Authorization": f"Bearer {SECRET}"}))
    phone, panel = new_phone().open().join(), open_panel(open_page(), party.server)
    panel.click("#edit-show")
    panel.click("#section-questions")
    panel.set_input_files(
        "#editor-import-pick-file", {"name": "q.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    )
    confirm(panel, "#editor-import-play")
    expect(panel.locator("#section-questions")).to_be_hidden()  # by when the new round has begun
    expect(panel.locator("#quiz-next")).to_contain_text("one → two → three")
    party.host.ok("challenge.start", kind="question", key="first", wait=True)

    for word in ("one", "three"):
        answers(phone.page).filter(has_text=word).tap()
    phone.page.keyboard.press("Backspace")
    for word in ("two", "three"):
        answers(phone.page).filter(has_text=word).tap()
    expect(panel.locator("#quiz-room")).to_contain_text("Ann")
    phone.page.keyboard.press("Enter")
    for typed, verdict in (("200", "Right!"), ("garlik", "You were the closest!"), ("", "Right!")):
        phone.shows(".question-status", "Got it!")
        party.host.ok("challenge.reveal", challenge=party.host.state()["challenge"]["id"])
        phone.shows(".challenge-cue", verdict)
        panel.locator("#next[aria-disabled=false]", has_text="Next question" if typed else "Go on").click()
        if typed:
            phone.page.fill("[data-phase=play] .question-box input", typed)
            phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#own-figures")).to_have_text("Your nightright answers3questions answered3")
