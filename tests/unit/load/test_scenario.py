import sys

import pytest

from hellowin.application.errors import StartupError
from hellowin.load.crowd.recorder import Recorder
from hellowin.load.crowd.scenario import load_scenario


@pytest.fixture
def scenario(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return tmp_path / "mine.py"


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (None, "mine.py: no such file"),
        ("x = 1\nasync def play(bot:", "mine.py, line 2: SyntaxError"),
        ("import no_such_module", "mine.py, line 1: ModuleNotFoundError"),
        ("raise SystemExit(3)", "mine.py, line 1: SystemExit"),
        ("def play(bot): ...", "must define `async def play(bot)`"),
        ("async def play(): ...", "TypeError: play() takes 0"),
        ("async def play(bot):\n    raise ValueError('two\\nlines')", "mine.py, line 2: ValueError: two lines"),
    ],
)
async def test_a_broken_scenario_gets_one_line_that_says_where(scenario, source, problem):
    if source:
        scenario.write_text(source)
    with pytest.raises(StartupError) as raised:
        await load_scenario(scenario, Recorder())(None)
    assert problem in str(raised.value)
    assert "\n" not in str(raised.value)


async def test_a_scenario_can_import_the_modules_beside_it(scenario):
    scenario.with_name("beside_the_scenario.py").write_text("WORD = 'boo'")
    scenario.write_text("from beside_the_scenario import WORD\nasync def play(bot):\n    bot.append(WORD)")
    said = []
    await load_scenario(scenario, Recorder())(said)
    assert said == ["boo"]


@pytest.mark.parametrize(
    "call", ["await judge(bot)", "async with asyncio.TaskGroup() as it: it.create_task(judge(bot))"]
)
async def test_a_failed_assertion_is_counted_by_its_line_and_does_not_end_the_run(scenario, call):
    scenario.write_text(f"import asyncio\nasync def judge(n):\n    assert n < 1, n\nasync def play(bot):\n    {call}")
    recorder = Recorder()
    for number in range(3):
        await load_scenario(scenario, recorder)(number)
    name = "mine.py, line 3: assert n < 1, n"
    assert (recorder.measured.checks, recorder.measured.messages) == ({(name, False): 2}, {name: "1"})
