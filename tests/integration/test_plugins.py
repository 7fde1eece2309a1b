"""A mechanic's author at work: a new package, its mistakes, and the example that has settings and a form."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.integration.browser.editing import AS_HOST, drop_show, open_editor, save, saved_show
from tests.integration.browser.phones import Party, Phone
from tests.support.processes import HELLOWIN, PATIENCE_S, environment, eventually

ROOT = Path(__file__).parents[2]
SIDES = ROOT / "examples" / "sides"
TAP = "self.state.taps += 1"


def run(folder, *command, **settings):
    env = environment(**settings)
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE_S)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """As `pip install -e` does, but for this test's processes alone."""

    def install(package):
        project = tomllib.loads((package / "pyproject.toml").read_text("utf-8"))["project"]
        [(name, target)] = project["entry-points"]["hellowin.mechanics"].items()
        (about := tmp_path / "site" / f"{name}-1.0.dist-info").mkdir(parents=True)
        (about / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[hellowin.mechanics]\n{name} = {target}\n")
        monkeypatch.setenv("PYTHONPATH", str(about.parent))
        monkeypatch.setenv("PYTHONPATH", str(package), prepend=":")

    return install


@pytest.fixture
def knock(tmp_path, install):
    assert run(tmp_path, *HELLOWIN, "mechanic", "new", "knock").returncode == 0
    install(tmp_path / "knock")
    return tmp_path / "knock"


def edit(file, old, new):
    """Returns the number of the line."""
    text = file.read_text("utf-8")
    file.write_text(text.replace(old, new), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def simulate(package):
    return run(package, *HELLOWIN, "simulate", "--show", "show.toml", "--players", "3")


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("knock/__init__.py", TAP, "1 / 0", "__init__.py:{line}. ZeroDivisionError"),
        (
            "knock/__init__.py",
            "    def view",
            "    @__import__('hellowin.mechanic').mechanic.call\n    def view",
            "()`",
        ),
        ("show.toml", "knock = {}", "knock = { sped = 2 }", "bad option for 'knock': there is no `sped`"),
    ],
    ids=["raises", "call with no parentheses", "misspelt option"],
)
def test_a_mistake_ends_a_simulation_with_one_line(knock, file, old, new, says):
    line = edit(knock / file, old, new)
    simulated = simulate(knock)
    assert (simulated.returncode, simulated.stderr.count("\n")) == (1, 1)
    assert says.format(line=line) in simulated.stderr


@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=pytest.mark.slow)], indirect=True)
def test_a_mechanic_that_hangs_is_named_and_the_room_plays_on_without_it(knock, backend, start_server, dial, moderate):
    line = edit(knock / "knock/__init__.py", '        return {"taps": self.state.taps}', "        while True: pass")
    server = start_server(**backend)
    ann = dial(server).join("Ann")
    moderate(server).call("challenge.start", kind="knock", key="first")
    server.wait_until(lambda: "was held up by the mechanic 'knock'" in server.log, "the supervisor")
    server.wait_until(lambda: server.answers("/readyz"), "the room")

    assert dial(server).connect(ann.secret).ok("me")["player"]["name"] == "Ann"
    [fault] = moderate(server).event("panel")["faults"]
    assert re.search(f"'knock' is switched off.* at __init__.py line {line}, in view", fault["message"])
    assert moderate(server).verdict("challenge.start", kind="knock", key="second")["error"] == "bad request"


@pytest.mark.slow
def test_reload_picks_up_rules_and_pages_and_outlives_a_syntax_error(knock, start_server, moderate):
    server = start_server("--reload")
    rules = knock / "knock/__init__.py"
    edit(rules, "play_ms = 10_000", "play_ms = = 12_000")
    server.wait_until(lambda: "SyntaxError" in server.log, "the error")
    edit(rules, "= = ", "= ")
    server.wait_until(lambda: server.answers("/readyz"), "the room")
    (host := moderate(server)).ok("challenge.start", kind="knock", key="first")
    challenge = host.state()["challenge"]
    assert challenge["endsAt"] - challenge["startsAt"] == 12_000

    (knock / "knock/more.js").write_text("export {};")
    server.wait_until(lambda: server.answers("/static/js/mechanics/knock/more.js"), "the new file")
    family = server.family()
    server.popen.terminate()
    server.popen.wait(PATIENCE_S)
    eventually(lambda: all(not it.is_running() or it.status() == "zombie" for it in family), "the server to end")


def test_a_plugins_setting_comes_from_the_environment_and_it_is_woven_in(install, tmp_path):
    install(SIDES)
    command = [*HELLOWIN, "simulate", "--show", SIDES / "show.toml", "--players", "5", "--pace", "5", "--json"]
    report = json.loads(run(tmp_path, *command, sides_points=100).stdout)
    assert "sides" in [part["name"] for part in report["timeline"]]
    assert "HELLOWIN_SIDES_POINTS must be a whole number" in run(tmp_path, *command, sides_points="many").stderr


def test_the_host_names_the_sides_and_each_phone_is_told_its_own(install, start_server, moderate, open_page):
    install(SIDES)
    server = start_server(show=SIDES / "show.toml")
    editor = open_editor(open_page(), server, "sides")
    editor.fill('[name="sides.first"]', "Cats")
    save(editor)
    editor.close()
    file = server.get("/api/show", headers=AS_HOST).text
    drop_show(server)
    with server.http() as client:
        client.put("/api/show", content=file, headers=AS_HOST).raise_for_status()
    assert saved_show(server.restart())["sides"] == {"first": "Cats", "second": "Ghosts"}

    host = moderate(server)
    phone = Phone(open_page(has_touch=True), Party(server, host)).open().join("Ann")
    host.ok("challenge.start", kind="sides", key="first")
    cue = phone.page.locator(".challenge-cue")
    expect(cue).to_contain_text(re.compile("Your secret side: (Cats|Ghosts)"))
    side = re.search("Cats|Ghosts", cue.inner_text())[0]
    phone.page.locator(".choices [aria-disabled=false]", has_text=side).tap()
    phone.shows(".choices [aria-pressed=true]", side)
    assert not [frame for frame in host.frames if '"side"' in frame]
