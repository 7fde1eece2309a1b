import base64
import io
import json
import re
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from hellowin.entrypoints.commands.authoring.show import show as command
from hellowin.languages.shipped import codes, phrases
from hellowin.shows import faults, files
from hellowin.shows.faults import ShowError

ROOT = Path(__file__).parents[3]
SCHOOL = """\
title = "Class 4 <b>"
based_on = "family"
villain = "Mr Grumble"
welcome = "Hello, class!"
closing = "Home time."
teams = ["Red", "Blue"]
questions = []

[riddle]
text = "Round and orange?"
words = ["pumpkin"]
hints = ["It grows."]

[words.de.owl]
day = "Zu den Kürbissen!"

[[acts]]
name = "day"
share = 3

[[acts]]
name = "boss"

[[acts]]
name = "dawn"
"""


def read(text):
    return files.show_of_toml(text.encode())


def faults_of(text):
    with pytest.raises(ShowError) as error:
        read(text)
    return error.value.faults


@cache
def blanks_in_russian():
    said = phrases("ru", "editor").items()
    return {key.removeprefix("editor.fault."): set(re.findall(r"\{(\w+)\}", text)) for key, text in said}


def picture(size, kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


def with_logo(data):
    return f'title = "T"\nlogo = "{base64.b64encode(data).decode()}"'


def test_an_act_inherits_what_it_does_not_give():
    day, boss, _dawn = read(SCHOOL).acts
    usual = {act.name: act for act in files.classic().show.acts}
    assert boss == usual["boss"]
    assert (day.mechanics, day.share) == (usual["day"].mechanics, 3)
    assert day.opening == "welcome", "the host's welcome is said even with no bar"


@pytest.mark.parametrize("source", ["classic", "family", SCHOOL, with_logo(picture((900, 300)))], ids=range(4))
def test_a_downloaded_show_uploads_as_the_same_show(source):
    show = files.read_show(source).show if source in files.shipped_shows() else read(source)
    assert read(files.toml_of(show)) == show
    assert files.upload_of_json(json.dumps(files.document_of(show)).encode()).show == show


@given(st.text(st.characters(codec="utf-8"), max_size=30))
@example("\x1b \x7f \r \\e ''' \u2028")
@settings(max_examples=25, deadline=None)
def test_any_text_that_can_be_stored_comes_back_from_its_download(text):
    question = {"text": f"?{text}", "options": [f"a{text}", "b"]}
    fields = {
        "title": f"T{text}",
        "words": {"de": {"a.b": text}},
        "questions": [question],
        "wifi": {"name": f"W{text}"},
    }
    show = files.upload_of_json(json.dumps(fields).encode()).show
    assert read(files.toml_of(show)) == show


def test_a_show_is_refused_if_its_download_would_be_too_large_to_upload():
    phrases = "".join(f'k{number} = "{"тыква " * 50}"\n' for number in range(1000))
    text = 'title = "T"\n' + "".join(f"[words.{code}]\n{phrases}" for code in ("be", "bg", "mk", "ru", "sr", "uk"))
    with pytest.raises(ShowError, match="would have over 3 MB"):
        files.show_of_toml(text.encode("cp1251"))


def test_a_language_falls_back_to_english_line_by_line():
    words = files.with_words(read(SCHOOL.replace("words.de", "words.nl"))).words_in("nl")
    assert (words["owl.day"], words["owl.welcome"], words["action.drink"]) == (
        "Zu den Kürbissen!",
        "Hello, class!",
        "Sip!",
    )


@pytest.mark.parametrize("language", codes())
def test_the_hosts_villain_and_riddle_replace_the_shipped_ones_in_every_language(language):
    words = files.with_words(read(SCHOOL)).words_in(language)
    assert "Mr Grumble" in words["owl.twist"]
    assert not re.search("Patches|Лоскут", str(words))
    assert [words[f"riddle.{key}"] for key in ("text", "hint.1", "hint.2")] == ["Round and orange?", "It grows.", ""]


@pytest.mark.parametrize("language", codes())
def test_the_family_show_has_no_beer_and_no_programmers_jokes_and_keeps_its_magic_word(language):
    family = files.read_show("family")
    grown_up = r"beer|\bmugs?\b|php|server|blade|rapier|blood|\bdead|\bпив|\bкружк|сервер|клин[ок]|рапир|крова"
    unfit = re.compile("|".join([grown_up, *(rf"\b{word}\b" for word in family.show.riddle.words)]), re.IGNORECASE)
    said = {key: text for key, text in family.words_in(language).items() if not key.startswith("workbook.")}
    assert {key: text for key, text in said.items() if unfit.search(text)} == {}


def test_a_shipped_title_is_translated_until_the_host_changes_it():
    assert files.read_show("family").words_in("ru")["show.title"] == "Тыквенная вечеринка"
    assert "show.title" not in files.with_words(read(SCHOOL)).words_in("ru")


@pytest.mark.parametrize("key", ["start.name", "start.about"])
def test_each_shipped_show_describes_itself_in_each_language(key):
    for code in codes():
        said = [files.read_show(name).words[code][key] for name in files.shipped_shows()]
        assert len(set(said)) == len(said)


def test_every_fault_is_named_with_its_line():
    broken = SCHOOL.replace("villain", "vilain").replace("share = 3", "share = -1").replace('"Zu den Kürbissen!"', "5")
    assert [(it.line, it.field) for it in faults_of(broken)] == [
        (3, "vilain"),
        (15, "words.de.owl.day"),
        (19, "acts.0.share"),
    ]


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ('title = "T"\naccent = "red; x"', 2, "#ff8800"),
        ('title = "T"\n\ntitle = oops', 3, "not TOML"),
        ('title = "T"\n[[acts]]\nname = "dya"\n[[acts]]\nname = "dawn"', 3, "none of bar"),
        ('title = "T"\n[riddle]\ntext = "?"\nwords = ["cat"]', 4, "4 letters"),
        ('title = "T"\n[[questions]]\ntext = "?"\noptions = ["a", "b"]\ncorrect = [3]', 2, "only 2"),
        ('title = "T"\nlogo = "../logo.png"', 2, "base64"),
        ('title = "T"\nbased_on = "../classic"', 2, "one of classic"),
        (with_logo(b"<svg onload='alert(1)'/>"), 2, "not a whole PNG"),
        (with_logo(picture((5000, 5000), mode="1")), 2, "million pixels"),
        ("", None, "missing"),
    ],
    ids=range(10),
)
def test_a_bad_show_is_refused_with_the_place_and_the_cause(text, line, says):
    (fault,) = faults_of(text)
    assert (fault.line, says in fault.problem) == (line, True), fault
    assert blanks_in_russian()[fault.key] <= fault.values.keys()


def test_every_kind_of_fault_has_words_in_the_editor():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    keys = {*re.findall(r'\bProblem\(\s*"([\w-]+)"', source), *(key for key, _english in faults._PLAINLY.values())}
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "public/js").rglob("*.js"))
    assert {"not-toml", "short-word", "too-long"} <= keys <= set(re.findall(r'"editor\.fault\.([\w-]+)"', pages))


def test_a_logo_keeps_only_its_pixels_and_few_of_those():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("note", "<script>")
    logo = read(with_logo(picture((2048, 1024), pnginfo=notes) + b"<script>")).logo
    assert (Image.open(io.BytesIO(logo)).size, b"script" in logo) == ((512, 256), False)


def test_a_new_show_passes_the_check_with_every_example_in_use_and_is_never_overwritten(tmp_path):
    run, path = CliRunner().invoke, tmp_path / "show.toml"
    assert run(command, ["new", str(tmp_path)]).exit_code == 0
    (tmp_path / "logo.png").write_bytes(picture((10, 10), "JPEG"))
    (tmp_path / "fr.toml").write_text('[owl]\nday = "Allez !"')
    path.write_text(re.sub(r'(?m)^# (?=\[|["\w.]+ = )', "", path.read_text()))
    assert run(command, ["new", str(tmp_path)]).exit_code == 1
    checked = json.loads(run(command, ["check", str(path), "--json"]).stdout)
    spider = {"text": "How many legs has a spider?", "options": ["6", "8"], "correct": [2], "seconds": 20}
    assert (checked["questions"], checked["languages"]) == ([spider], list(codes()))
    assert files.read_show(str(path)).show.logo.startswith(b"\x89PNG")


def test_the_check_names_a_challenge_that_the_server_lacks(tmp_path):
    (tmp_path / "show.toml").write_text('title = "T"\nchallenges = ["tug", "quiz"]')
    result = CliRunner().invoke(command, ["check", str(tmp_path)])
    assert (result.exit_code, "challenges 2: 'quiz' is none of" in result.stderr) == (1, True)
