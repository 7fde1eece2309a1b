import re
from pathlib import Path

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hellowin.application.errors import StartupError
from hellowin.entrypoints.commands.numbers import SHARE, Number, Whole
from hellowin.settings.variables import Settings, doubts_about, load_settings, variables

MANUAL = (Path(__file__).parents[3] / "docs/operators/settings.md").read_text("utf-8")


def read(name, text):
    loaded = load_settings({f"HELLOWIN_{name}": text})
    return getattr(loaded if hasattr(loaded, name.lower()) else loaded.tuning, name.lower())


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("NAME_FILTER", "No", False),
        ("NAME_FILTER", "0", False),
        ("NAME_FILTER", " yes ", True),
        ("SCENE_STAGE_MAX", " 0, 4 ,8,11, ", (0, 4, 8, 11)),
        ("SCENE_STAGE_MAX", "[4 8]", (4, 8)),
        ("FLYER_INTERVAL", "100-200", (100, 200)),
        ("FLYER_INTERVAL", "100 – 200", (100, 200)),
        ("FLYER_INTERVAL", "100,200", (100, 200)),
        ("FLYER_INTERVAL", "100", (100, 100)),
        ("TOP_INTERVAL", "250\r", 250),
        ("BAR_PER_PLAYER", ".5", 0.5),
        ("MAX_PLAYERS", "10_000", 10_000),
        *(("MAX_PLAYERS", text, 5000) for text in ("5.000", "5,000", "5 000", "5\u202f000", "5'000", "“5000”", "5e3")),
        ("MAX_PLAYERS", "1.000.000", 1_000_000),
        ("MAX_PLAYERS", "5.0", 5),
        ("BAR_PER_PLAYER", "1,5", 1.5),
        ("BAR_PER_PLAYER", "0,125", 0.125),
        ("BAR_PER_PLAYER", "1.125", 1.125),
        ("BOSS_HP_BASE", "1 000", 1000),
        *(("BAR_POUR_MS", text, 2500) for text in ("2.500", "2500ms", "2.5s", "2,5 сек", "2,500 MS")),
        ("ZOMBIE_RECOVER_MS", "1 min", 60_000),
        *(("FLYER_INTERVAL", text, (3000, 8000)) for text in ("3-8s", "3 s to 8 s", "3,000-8,000", "[3000, 8000]")),
        ("FLYER_INTERVAL", "500ms..2s", (500, 2000)),
        ("FLYER_INTERVAL", "5,000", (5000, 5000)),
        ("FLYER_INTERVAL", "1,5 s", (1500, 1500)),
        ("SCENE_STAGE_MAX", "0; 4; 8", (0, 4, 8)),
        *(
            ("MAGIC_WORD", text, ("Sword", "Sabre"))
            for text in ('"Sword; Sabre"', '"Sword", "Sabre"', "['Sword', 'Sabre']", "«Sword» / «Sabre»")
        ),
        ("MAGIC_RIDDLE", '"Trick" or "treat"', '"Trick" or "treat"'),
        ("LOG_LEVEL", "WARN", "warning"),
        ("MAGIC_WORD", "pumpkin, тыква", ("pumpkin", "тыква")),
        ("MAGIC_WORD", "open sesame, abracadabra", ("open sesame", "abracadabra")),
        ("PUBLIC_URL", "https://Party.example/", "https://party.example"),
        ("PUBLIC_URL", "https://party.example:443", "https://party.example"),
        ("PUBLIC_URL", "HTTPS://Example.org:443/Fun/party/", "https://example.org/Fun/party"),
        ("PUBLIC_URL", "192.168.1.5:8080", "http://192.168.1.5:8080"),
        ("REDIS_URL", "redis://:pa55@localhost:6379/", "redis://:pa55@localhost:6379/"),
        ("DATA_DIR", '"Fête des morts/"', "Fête des morts/"),
        ("LOG_FORMAT", "JSON", "json"),
        ("REDIS_URL", "", None),
    ],
)
def test_settings_work_as_people_type_them(name, text, value):
    assert read(name, text) == value


@pytest.mark.parametrize(
    ("name", "text", "accepts"),
    [
        ("PUMPKIN_BASE", "many", "a number from 0"),
        ("PUMPKIN_BASE", "nan", "a number from 0"),
        ("SCENE_STAGE_MAX", "8,4", "never fall"),
        ("FLYER_INTERVAL", "8000-3000", "such as 3000-8000"),
        ("FLYER_INTERVAL", "-5000", "such as 3000-8000"),
        ("FLYER_INTERVAL", "3000-", "such as 3000-8000"),
        ("FLYER_INTERVAL", "1,500", "Write 1500 or 1-500"),
        ("BOSS_HP_BASE", "1.000", "Write 1000 or 1[.]"),
        ("BOSS_HP_BASE", "1,250", "Write 1250 or 1.25"),
        ("MAX_PLAYERS", "5,5", "a whole number"),
        ("MAX_PLAYERS", "-5.000", "a whole number"),
        ("MAX_PLAYERS", "5s", "a whole number"),
        ("BAR_POUR_MS", "2.5", "milliseconds"),
        ("DATA_DIR", "~no-such-user/data", "no user's name"),
        pytest.param("DATA_DIR", __file__, "is a file", id="a file"),
        pytest.param("DATA_DIR", f"{__file__}/data", "Not a directory", id="inside a file"),
        pytest.param("DATA_DIR", "x" * 300, "too long", id="a long name"),
        ("NAME_FILTER", "maybe", "true or false"),
        ("MAGIC_WORD", "1984", "letters"),
        ("REDIS_URL", "hunter2@localhost", "redis://"),
        ("REDIS_URL", "redis://localhost:99999", "redis://"),
        ("PUBLIC_URL", "https://party.example/game?team=1", "an address such as"),
        ("PUMPKINS_BASE", "3", "Did you mean HELLOWIN_PUMPKIN_BASE"),
    ],
)
def test_a_wrong_setting_is_named_with_what_it_accepts_and_without_its_value(name, text, accepts):
    with pytest.raises(StartupError, match=f"^HELLOWIN_{name} .*{accepts}") as raised:
        read(name, text)
    assert "hunter2" not in str(raised.value)


def test_numbers_on_the_command_line_are_read_as_settings_are():
    assert [Whole(1)("5.000"), Number(0)("1,5"), SHARE("10%")] == [5000, 1.5, 0.1]


@pytest.mark.parametrize(
    ("kind", "text", "says"),
    [(Number(0), "1.000", "Write 1000 or 1"), (SHARE, "nan", "not a number"), (Whole(1), "-5", "not in the range")],
)
def test_a_wrong_number_on_the_command_line_is_explained(kind, text, says):
    with pytest.raises(click.BadParameter, match=says):
        kind(text)


def test_variables_that_a_platform_adds_are_left_alone():
    environ = {"HELLOWIN_SERVICE_HOST": "10.0.0.1", "HELLOWIN_PORT": "tcp://10.0.0.1:80", "HELLOWIN_PORT_80_TCP": "x"}
    assert (load_settings(environ), doubts_about(Settings(), environ)) == (Settings(), [])


@pytest.mark.parametrize("name", ["HELLOWIN_PORT", "HELLOWIN_SECRET", "hellowin_policy"])
def test_a_variable_that_does_nothing_is_pointed_out_without_its_value(name):
    [doubt] = doubts_about(Settings(), {name: "9000", "HELLOWIN_POLICY": "relay"})
    assert f"ignored: {name}." in doubt
    assert "9000" not in doubt


def test_a_new_magic_word_asks_for_a_new_riddle():
    def doubts(**environ):
        return doubts_about(load_settings(environ), environ)

    assert "HELLOWIN_MAGIC_RIDDLE" in doubts(HELLOWIN_MAGIC_WORD="pumpkin")[0]
    assert doubts(HELLOWIN_MAGIC_WORD="pumpkin", HELLOWIN_MAGIC_RIDDLE="What is orange?") == []
    assert doubts(HELLOWIN_MAGIC_WORD="rapier,sword") == []


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(variables()), st.text(st.characters()) | st.text("0123456789,.-e+ _[]s~"))
def test_any_text_in_any_setting_loads_or_is_refused_in_one_line(name, text):
    try:
        outcome = load_settings({name: text})
    except StartupError as error:
        outcome = str(error)
    assert isinstance(outcome, Settings) or re.fullmatch(f"{name} must be .+", outcome)


def test_the_manual_lists_every_setting_and_no_other():
    assert set(re.findall(r"HELLOWIN_[A-Z_]*[A-Z]\b", MANUAL)) == set(variables())


def test_the_manual_gives_the_true_defaults():
    stated = {}
    for cells in re.findall(r"^\| (`HELLOWIN_.*?) \| (`.*?) \|", MANUAL, re.MULTILINE):
        stated |= zip(*(re.findall("`(.*?)`", cell) for cell in cells), strict=True)
    assert "HELLOWIN_PUMPKIN_PER_PLAYER" in stated
    assert load_settings(stated) == load_settings({})
