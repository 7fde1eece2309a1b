"""A host makes the show their own in the panel, and loses nothing on the way."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.editing import (
    box,
    choose_file,
    crest,
    drop_show,
    open_editor,
    press,
    put_show,
    save,
    saved_show,
)
from tests.integration.browser.hosting import MARKUP, open_panel
from tests.integration.browser.layout import SCREENS, layout_faults
from tests.integration.browser.looking import violations
from tests.support.processes import eventually

SECTIONS = ("look", "words", "questions", "riddle", "acts", "room", "file")
TABLE = "Question;Answer 1;Answer 2;Correct\nLegs of a spider?;6;8;{}\n"


pytestmark = pytest.mark.usefixtures("usual_show", "host")


def test_edits_survive_a_reload_and_a_lost_reply_and_reach_the_room_only_when_saved(server, open_page):
    page, fetched = open_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    open_panel(page, server)
    assert not [url for url in fetched if url.endswith("/editor.js")]
    press(page, "#edit-show")
    box(page, "title").fill(MARKUP)
    expect(page.locator("#preview .logo")).to_have_text(MARKUP)
    page.reload()
    expect(box(page, "title")).to_have_value(MARKUP)

    page.route("**/api/show.json?*", lambda route: route.abort(), times=1)
    press(page, "#editor-save:enabled")
    expect(page.locator(".faults")).to_contain_text("did not answer")
    assert saved_show(server)["title"] == "Hellowin"

    box(page, "title").fill(MARKUP)  # typing also keeps the next press from counting as a double tap
    page.route("**/api/show.json?*", lambda route: (route.fetch(), route.abort()), times=1)
    save(page)
    expect(page.locator(".faults")).to_be_hidden()
    assert saved_show(server)["title"] == MARKUP


@pytest.mark.slow
def test_another_panels_save_is_merged_and_a_clash_waits_for_the_host(server, open_page):
    page = open_editor(open_page(), server, "words")
    box(page, "welcome").fill("Mine")
    box(page, "villain").fill("Count Homework")
    put_show(server, title="Theirs", welcome="Theirs")
    expect(page.get_by_text("changed what you changed too: Welcome.")).to_be_visible()
    press(page, "#editor-save")
    expect(page.locator(".faults")).to_contain_text("First choose")
    press(page, "#editor-take-theirs")
    save(page)
    assert [saved_show(server)[it] for it in ("title", "welcome", "villain")] == ["Theirs", "Theirs", "Count Homework"]


def test_a_table_is_previewed_first_and_its_faults_name_their_cell_in_the_hosts_language(server, open_page):
    page = open_editor(open_page(locale="ru-RU"), server, "questions")
    choose_file(page, "import-pick", "quiz.csv", TABLE.format("seven").encode())
    expect(page.locator("#imported")).to_contain_text("Строка 2, столбец D: верные ответы")
    choose_file(page, "import-pick", "quiz.csv", TABLE.replace("6;8", "2;4").format("2").encode())
    expect(page.locator("#editor-import-by-number")).to_have_text("По номеру: верно «4»")
    press(page, "#editor-import-by-text")
    expect(page.locator("#imported li")).to_contain_text("✓ 2 · 4")
    choose_file(page, "import-pick", "quiz.csv", TABLE.format("B").encode())
    expect(page.locator("#imported li")).to_contain_text("6 · ✓ 8")
    assert saved_show(server)["questions"] == []
    press(page, "#editor-import-add")
    press(page, "#editor-question-add")
    box(page, "questions.1.text").fill("Trick?")
    box(page, "questions.1.options.1").fill("Yes")
    press(page, "#editor-save:enabled")
    expect(page.locator("#editor-fault")).to_have_text("Вопрос 2: нужно хотя бы два ответа")
    box(page, "questions.1.options.3").fill("No")
    box(page, "questions.1.correct.3").check()
    save(page)
    asked = [(it["options"], it["correct"]) for it in saved_show(server)["questions"]]
    assert asked == [(["6", "8"], [2]), (["Yes", "No"], [2])]


def test_editing_a_question_in_one_language_keeps_the_other_in_view_and_whole(server, open_page):
    russian = {"text": "Чай?", "options": ["Да", "Нет"]}
    put_show(server, questions=[{"text": "Tea?", "options": ["Yes", "No"], "translations": {"ru": russian}}])
    page = open_editor(open_page(locale="ru-RU"), server, "questions")
    press(page, "#editor summary")
    box(page, "questions.0.translations.ru.text").fill("Чаю?")
    expect(box(page, "questions.0.text")).to_have_value("Tea?")
    box(page, "questions.0.options.1").fill("Later")
    save(page)
    (question,) = saved_show(server)["questions"]
    assert (question["text"], question["options"]) == ("Tea?", ["Yes", "Later"])
    assert question["translations"] == {"ru": russian | {"text": "Чаю?", "words": [], "explanation": ""}}

    press(page, "#section-words")
    page.locator("#editor-page select").select_option("ru")
    box(page, "words.ru.owl.cheer").fill("Ура!")
    save(page)
    expect(box(page, "words.ru.owl.cheer")).to_have_value("Ура!")


@pytest.mark.slow
def test_a_downloaded_show_comes_back_whole_and_a_bad_file_changes_nothing(server, open_page):
    page = open_editor(open_page(), server)
    press(page, '[name="based_on.family"]')
    choose_file(page, "logo-pick", "crest.png", crest(), "image/png")
    expect(page.locator("#editor-logo-remove")).to_be_visible()
    press(page, "#section-file")
    with page.expect_download() as download:
        press(page, "#editor-download")
    made = saved_show(server)
    assert (bool(made["logo"]), made["theme"], len(made["questions"])) == (True, "family", 12)

    choose_file(page, "upload", "show.toml", b'title = "A"\naccent = "red"')
    expect(page.locator("#uploaded")).to_contain_text("Line 2, Colour")
    drop_show(server)
    expect(page.locator("#preview .logo.own")).to_have_count(0)
    expect(page.locator("#uploaded")).to_contain_text("Line 2, Colour")  # a change made elsewhere does not clear it
    choose_file(page, "upload", "show.toml", download.value.path().read_bytes())
    save(page)
    assert saved_show(server) == made


@pytest.mark.slow
def test_new_acts_wait_for_the_next_round_which_a_rehearsal_begins(server, host, open_page):
    page = open_editor(open_page(), server, "acts")
    press(page, '[name="acts.0.remove"]')
    save(page)
    expect(page.locator("#editor-status")).to_contain_text("next round")
    assert host.state()["acts"][0] == "bar"
    host.ok("room.lock", on=True)
    press(page, "#editor-rehearse")
    press(page, "#confirmation-yes")
    eventually(lambda: (it := host.state())["acts"][0] == "day" and it["auto"] and it["crowd"], "bots in the new acts")
    page = open_panel(open_page(), server)
    press(page, "#end-rehearsal:visible")
    press(page, "#confirmation-yes")
    eventually(lambda: not (it := host.state())["auto"] and not it["crowd"], "an empty room")
    expect(page.locator("#pace-off")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_two_tabs_of_one_browser_share_their_unsaved_edits(server, open_page):
    one = open_editor(open_page(), server, "words")
    box(one, "welcome").fill("From one")
    other = one.context.new_page()
    other.goto(f"{server.url}/panel")
    box(other, "closing").fill("From the other")
    expect(box(one, "closing")).to_have_value("From the other")
    expect(box(other, "welcome")).to_have_value("From one")


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
def test_every_section_fits_every_screen_and_passes_axe(server, open_page, locale):
    put_show(server, title="Ш" * 80, based_on="family", accent="#000040")
    page, faults = open_editor(open_page(locale=locale), server), []
    for section in SECTIONS:
        press(page, f"#section-{section}")
        if section == "questions":
            press(page, "#editor summary >> nth=0")
        faults.extend(violations(page))
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            for part in ("#editor-head", "#editor-body", "#editor-bar"):
                faults.extend((section, width, it) for it in layout_faults(page, ".box", part))
    assert faults == []


@pytest.mark.slow
def test_the_results_download_as_a_workbook(server, open_page):
    page = open_panel(open_page(), server, "Players")
    with page.expect_download() as download:
        press(page, "#xlsx")
    assert download.value.suggested_filename == "hellowin-results.xlsx"
    assert download.value.path().read_bytes().startswith(b"PK")
