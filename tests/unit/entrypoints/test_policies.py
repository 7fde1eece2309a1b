import sys

import pytest

from hellowin.application.errors import StartupError
from hellowin.policy import LockstepPolicy, RacePolicy, RelayPolicy, make_room
from hellowin.settings.policies import load_policy

HEADER = "from hellowin.policy import LockstepPolicy, RitualPolicy\n"
SEVENS = "class Mine(LockstepPolicy):\n    def threshold(self, room, element): return 7"


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    """`write(source)` saves a module in an empty working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda source, path="my_rules.py": (tmp_path / path).write_text(HEADER + source)
    sys.modules.pop("my_rules", None)


def test_the_shipped_policies_have_names_and_lockstep_is_the_default():
    assert type(load_policy()) is LockstepPolicy
    assert [type(load_policy(name)) for name in ("relay", "race")] == [RelayPolicy, RacePolicy]


@pytest.mark.parametrize("spec", ["my_rules:Mine", "my_rules.py:Mine", "{folder}/my_rules.py:Mine"])
def test_a_policy_is_found_by_its_module_or_its_file(write, tmp_path, spec):
    write(SEVENS)
    room = make_room()
    assert load_policy(spec.format(folder=tmp_path)).threshold(room, room.bonfire) == 7


@pytest.mark.skipif(sys.platform == "win32", reason="there the absolute path above has a drive")
def test_the_colon_of_a_windows_drive_is_part_of_the_path(write):
    write(SEVENS, r"C:\party\rules.py")
    assert type(load_policy(r"C:\party\rules.py:Mine")).__name__ == "Mine"


@pytest.mark.parametrize(
    ("spec", "source", "reason"),
    [
        ("lockstop", "", "one of lockstep, race, relay"),
        ("my_rules.py", "", "file.py:Class"),
        (r"C:\party\rules.py", "", "file.py:Class"),
        ("absent:Mine", "", "No module named 'absent'"),
        ("absent.py:Mine", "", "there is no file"),
        ("my_rules:Mine", "", "has no class Mine"),
        ("my_rules:Mine", "class Mine(", "SyntaxError"),
        ("my_rules:Mine", "raise ValueError('two\\nlines')", "ValueError: two lines"),
        ("my_rules:Mine", "raise SystemExit(0)", "SystemExit"),
        ("my_rules:Mine", "class Mine(LockstepPolicy):\n def __init__(self, speed): ...", "speed"),
        ("my_rules:Mine", "class Mine: ...", "lacks the method stage_max(self, room, element)"),
        ("my_rules:Mine", "class Mine(RitualPolicy): ...", "lacks the method stage_max"),
        ("my_rules:Mine", "class Mine(LockstepPolicy):\n goal = 'Carve'", "lacks the method goal"),
        ("my_rules:Mine", "class Mine(LockstepPolicy):\n def is_open(self, room): ...", "is_open(self, room, element)"),
        ("my_rules:Mine", "class Mine(LockstepPolicy):\n async def goal(self, room): ...", "must not be async"),
    ],
)
def test_an_unusable_policy_gets_one_line_that_names_it_and_says_why(write, spec, source, reason):
    write(source)
    with pytest.raises(StartupError) as stopped:
        load_policy(spec)
    [line] = str(stopped.value).splitlines()
    assert f"'{spec}'" in line
    assert reason in line
