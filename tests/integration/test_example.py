"""The cauldron, installed from its own wheel and played as its reader would."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import open_panel
from tests.integration.browser.phones import Party, Phone
from tests.support.processes import HELLOWIN, PATIENCE_S, environment, eventually

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "cauldron"
SHOW = EXAMPLE / "show.toml"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the package in it. A wheel of plain files is installed by unpacking it."""
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(EXAMPLE, folder / "source")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=source, check=True, timeout=PATIENCE_S)
    with ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))


@pytest.mark.usefixtures("installed")
def test_bots_play_it_to_dawn():
    command = [*HELLOWIN, "simulate", "--show", SHOW, "--players", "5", "--json"]
    report = json.loads(subprocess.check_output(command, env=environment(), timeout=PATIENCE_S))
    assert (report["dawn"], report["forces"], report["faults"]) == (True, 0, [])
    assert report["reveal"]["more"]["scoops"] >= 16


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=pytest.mark.slow)], indirect=True)
def test_a_guest_scoops_from_a_phone_and_earns_points(backend, start_server, moderate, open_page):
    server = start_server(show=SHOW, **backend)
    host = moderate(server)
    phone = Phone(open_page(has_touch=True), Party(server, host)).open().join("Ann")
    phone.shows("#goal", "Scoop before it bursts")

    def scoop():
        """The cauldron may burst between the tap and its arrival."""
        phone.press("scoop")
        phone.settle()
        return phone.standing()["points"]

    eventually(scoop, "a scoop")
    phone.until("session.state.goal.done")
    assert "call.cauldron.scoop" in server.get("/api/socket.schema.json").json()["$defs"]
    expect(open_panel(phone.page, server).locator(".cue")).to_be_hidden()  # its act has no line for the host
