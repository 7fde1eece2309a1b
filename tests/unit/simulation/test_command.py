import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hellowin.application.errors import StartupError
from hellowin.entrypoints.commands.authoring.simulate import simulate

SEALED = """
from hellowin.policy import LockstepPolicy

class Sealed(LockstepPolicy):
    def is_open(self, room, element):
        return element.type != "circle" and super().is_open(room, element)
"""


def run(*arguments, **environment):
    return CliRunner().invoke(simulate, ["--players", "2", "--pace", "5", *arguments], env=environment)


def test_the_same_seed_gives_the_same_json_in_any_process():
    def report(seed, hash_seed):
        script = "from hellowin.entrypoints.commands.authoring.simulate import simulate; simulate()"
        arguments = f"--players 12 --pace 5 --idle 0.2 --leaving 0.3 --json --seed {seed}".split()
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", script, *arguments], env=environment)

    first = report(7, "1")
    assert first == report(7, "2")
    assert json.loads(first)["reveal"] != json.loads(report(8, "1"))["reveal"]


def test_an_evening_prints_each_parts_length():
    result = run()
    assert result.exit_code == 0
    assert [line.split()[0] for line in result.stdout.splitlines()[-3:]] == ["cursed", "boss", "Dawn"]


def test_a_stuck_evening_says_where_and_exits_with_1(tmp_path):
    (tmp_path / "sealed.py").write_text(SEALED)
    result = run("--policy", f"{tmp_path / 'sealed.py'}:Sealed")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[-1].startswith("Stuck in step 0 (circle). Draw the circle: 0 of")


def test_the_settings_apply():
    report = json.loads(run("--json", HELLOWIN_POLICY="relay", HELLOWIN_SCENE_STAGE_MAX="0,4").stdout)
    assert [part["name"] for part in report["parts"][:3]] == ["bar", "day", "circle"]
    assert report["refusals"]["locked"] > 0


@pytest.mark.parametrize("option", ["--idle=nan", "--leaving=1.5", "--players=0", "--pace=7", "--seed=-1"])
def test_an_option_out_of_range_is_named(option):
    result = run(option)
    assert result.exit_code == 2
    assert option.split("=")[0] in result.stderr


def test_more_players_than_the_room_holds_are_refused_at_once():
    error = run("--players=1000000000").exception
    assert isinstance(error, StartupError)
    assert "HELLOWIN_MAX_PLAYERS" in str(error)
