import logging

import pytest

from hellowin.application.errors import StartupError
from hellowin.settings.env_file import load_env_file


@pytest.fixture
def load(tmp_path):
    """Returns the environment after reading this text, and what was said."""

    def read(text, encoding="utf-8", **environ):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        notes = load_env_file(tmp_path / ".env", environ)
        return environ, " ".join(note for _, note in notes)

    return read


@pytest.mark.parametrize(
    ("encoding", "value"),
    [
        *((encoding, "тыква") for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1251")),
        ("cp1252", "Kürbis"),
        ("cp1253", "κολοκύθα"),
        ("utf-8", "C+AGEAYg-b ~{abcd~}"),
        ("utf-8", "$#@!%^&*(){}~~|«»🎃"),
        ("utf-8", r"C:\new\table"),
    ],
)
def test_the_file_is_read_as_windows_saves_it(load, encoding, value):
    environ, _ = load(f"HELLOWIN_MAGIC_WORD={value}\r\n\r\n# ours\r\nexport HELLOWIN_POLICY = 'race'\r\n", encoding)
    assert environ == {"HELLOWIN_MAGIC_WORD": value, "HELLOWIN_POLICY": "race"}


def test_the_environment_wins_and_both_are_said_without_their_values(load):
    environ, said = load("HELLOWIN_POLICY=race\nHELLOWIN_MODERATOR_SECRET=hunter2", HELLOWIN_POLICY="relay")
    assert environ == {"HELLOWIN_POLICY": "relay", "HELLOWIN_MODERATOR_SECRET": "hunter2"}
    assert "Read HELLOWIN_MODERATOR_SECRET from" in said
    assert "overrides its HELLOWIN_POLICY" in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    "line",
    [
        "HELLOWIN_MODERATOR_SECRET hunter2",
        "HELLOWIN_MODERATOR_SECRET:hunter2",
        "set HELLOWIN_MODERATOR_SECRET=hunter2",
        '$env:HELLOWIN_MODERATOR_SECRET="hunter2"',
        '"HELLOWIN_MODERATOR_SECRET=hunter2"',
        'HELLOWIN_MODERATOR_SECRET="hunter2',
        'HELLOWIN_MODERATOR_SECRET="hunter2\nHELLOWIN_POLICY=race"',
        r'HELLOWIN_DATA_DIR="C:\new"',
    ],
)
def test_a_setting_that_cannot_be_read_is_named_by_its_line(load, line):
    with pytest.raises(StartupError, match=r"^Line 3 of .*\.env cannot be read") as raised:
        load(f"# ours\r\n\r\n{line}\r\n")
    assert "hunter2" not in str(raised.value)


def test_another_programs_lines_change_nothing_and_stop_nothing(load):
    environ, said = load("HTTP_PROXY=elsewhere\nsource more.sh\nOTEL_SDK_DISABLED=true\n")
    assert environ == {"OTEL_SDK_DISABLED": "true"}
    assert "Line 2 of" in said


def test_the_file_can_be_turned_off(load):
    assert load("HELLOWIN_POLICY=race", PYTHON_DOTENV_DISABLED="1") == ({"PYTHON_DOTENV_DISABLED": "1"}, "")


def test_a_virtual_environment_of_that_name_is_no_file_and_notepads_name_is_pointed_out(tmp_path):
    (tmp_path / ".env").mkdir()
    assert load_env_file(tmp_path / ".env", {}) == []
    (tmp_path / ".env.txt").touch()
    [(level, note)] = load_env_file(tmp_path / ".env", {})
    assert level == logging.WARNING
    assert "Rename it" in note
