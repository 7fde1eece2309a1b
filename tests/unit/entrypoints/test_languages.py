"""The languages that ship, and the commands for a translator."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from hellowin.application.bots import names as bot_names
from hellowin.domain.names.rude_words import is_rude
from hellowin.entrypoints.cli import main
from hellowin.entrypoints.web.pages.static import Assets, own_files
from hellowin.languages.shipped import answers_for, codes, items, phrases, said
from hellowin.shows import files

LETTERS_A_SECOND = 17  # the usual limit for subtitles
TRANSLATED = codes()[1:]


@pytest.fixture
def language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["language", *arguments])


@pytest.fixture(scope="module")
def served():
    plugin = {"/static/js/mechanics/bell/lang/en.js": b'export default { "bell.rung": "Dong" };'}
    assets = Assets(own_files(), plugin)
    return lambda path: (asset := assets.get(path)) and asset.plain[2].decode()


def test_every_language_that_ships_is_complete(language):
    checked = language("check")
    assert checked.exit_code == 0, checked.output
    assert re.findall(r"^(\w+) \(", checked.output, re.MULTILINE) == ["en", "de", "es", "fr", "pt", "ru"]


def test_a_new_file_has_the_plural_forms_of_its_language_and_is_never_written_over(language):
    assert language("new", "pl").exit_code == 0
    text = Path("pl.toml").read_text("utf-8")
    assert re.findall(r'^"(crowd\b.*?)"', text, re.MULTILINE) == ["crowd", "crowd.few", "crowd.one"]
    assert language("check", "pl.toml").output == "pl (Polski): complete\n"
    assert [language("new", code).exit_code for code in ("pl", "zz", "../x")] == [1, 2, 2]


@pytest.mark.parametrize(
    ("line", "written", "fault"),
    [
        ('"close" = .*', "", '"close": missing'),
        ('"close" = .*', '"close" = ""', '"close": missing'),
        ('"close" = .*', '"close" = 3', '"close": it must be text'),
        ('"close" =', '"clsoe" =', '"clsoe": there is no such phrase'),
        ('"crowd.few" = .*', "", '"crowd.few": this plural form is missing'),
        ('"crowd.few"', '"crowd.two"', '"crowd.two": there is no such phrase'),
        ('"name.other" = .*', '"name.other" = "{imię}"', '"name.other": its blanks must be {name}'),
        ('"name.other" = .*', '"name.other" = "{name} {"', '"name.other": its blanks must be {name}'),
        ('"questions.1.options" = .*', '"questions.1.options" = "a | b"', "it must have 4 items"),
        ('"rapier" = .*', '"rapier" = "kij"', "at least 4 letters"),
        (r"\[garden\]", "[ogrod]", "[ogrod]: there is no such section"),
        (r"\[garden\]", "[garden", "is not TOML"),
    ],
)
def test_a_fault_is_named_and_fails_the_check(language, line, written, fault):
    language("new", "pl")
    path = Path("pl.toml")
    path.write_text(re.sub(f"(?m)^{line}", written, path.read_text("utf-8"), count=1), "utf-8")
    checked = language("check", "pl.toml")
    assert checked.exit_code == 1
    assert fault in checked.output


def test_a_phones_scripts_hold_no_phrase_and_its_words_are_in_one_language_and_for_guests_only(served):
    assert "Grab a mug" not in served("/static/js/first.js")
    assert "Creep up!" not in served("/static/js/later.js")
    english, german = (json.loads(served(f"/static/js/lang/{code}.js")[15:-1]) for code in ("en", "de"))
    assert (english["freeze.away"], german["freeze.away"]) == ("Creep up!", "Anschleichen!")
    assert not [key for key in german if key.startswith(("panel.", "editor."))]


def test_a_plug_ins_folder_of_words_gives_english_for_a_language_that_it_lacks(served):
    assert "Dong" in served("/static/js/mechanics/bell/lang/de.js")
    assert served("/static/js/mechanics/bell/lang/xx.js") is None


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("name", files.shipped_shows())
def test_each_of_the_owls_lines_can_be_read_while_it_shows(name, code):
    worded = files.read_show(name)
    lines = {line: worded.words_in(code).get(f"owl.{line}", "").format(name="Ann") for line in worded.show.lines}
    assert lines["welcome"]
    assert [it for it, ms in worded.show.lines.items() if len(lines[it]) > LETTERS_A_SECOND * ms / 1000] == []


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(("name", "word"), [("classic", "rapier"), ("family", "feather"), ("party", "mirror")])
def test_no_phrase_gives_a_riddles_answer_away(name, word, code):
    text = " ".join((phrases(code, "guest") | files.read_show(name).words_in(code)).values())
    assert not re.search(rf"\b{answers_for(word)[code][0]}\b", text, re.IGNORECASE)


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_names_that_the_game_makes_up_fit_and_pass_the_filter(code):
    guest = phrases(code, "guest")
    adjectives, nouns, bots = (guest[key].split() for key in ("entry.adjectives", "entry.nouns", "bot.words"))
    assert len(max(adjectives, key=len)) + 1 + len(max(nouns, key=len)) <= 24
    assert len(set(bots)) == len(bots)
    assert not any(map(is_rude, [*adjectives, *nouns, *items(said(code, "server", "polite-names"))]))


def test_the_pages_know_every_word_of_a_bots_name(served):
    words = re.findall(r'"([A-Z][a-z]+)",', Path(bot_names.__file__).read_text("utf-8"))
    assert set(json.loads(served("/static/js/lang/de.js")[15:-1])["bot.english"].split()) == set(words)


@pytest.mark.parametrize("name", ["Arschloch", "hijo de puta", "Connard", "Caralho"])
def test_the_filter_knows_the_rudest_words_of_each_language(name):
    assert is_rude(name)


@pytest.mark.parametrize("name", ["Marsch", "Concha Pinto", "Ana Porras", "Putri", "Merdan", "Salomé"])
def test_and_lets_real_names_through(name):
    assert not is_rude(name)
