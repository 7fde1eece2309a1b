import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import msgspec
import pytest

from hellowin.application.web.routes import routes_of
from hellowin.domain.game import catalog_with
from hellowin.domain.protocol import EVENTS
from tests.integration.manual.pages import PAGES, ROOT, examples_in, name_of
from tests.support.processes import PATIENCE_S, Process, environment, free_port

PIP = 'pip() { uv pip "$@" --quiet --offline --no-build-isolation --python "$PYTHON" --target "$PYTHONPATH"; }\n'
READ_PTH_FILES = "import os, site; site.addsitedir(os.path.dirname(__file__))"  # which `pip install -e` writes


def check_frame(frame):
    if "method" in frame:
        routes_of(catalog_with())[frame["method"]].decoder.decode(json.dumps(frame["data"]))
    else:
        for event in frame["events"]:
            msgspec.convert(event, EVENTS[event["type"]])


class Reader:
    """Follows one page in a folder of their own. Their server has a free port for 8080, and stays on loopback."""

    def __init__(self, page, folder):
        self.page, self.folder, self.port, self.server = page, folder, free_port(), None
        self.printed = ""
        shutil.copytree(ROOT / "examples", folder / "examples")  # since pip builds in place
        shutil.copy(ROOT / "pyproject.toml", folder)  # as in a clone, where pytest finds our settings
        (folder / "site").mkdir()
        (folder / "site/sitecustomize.py").write_text(READ_PTH_FILES)
        self.env = environment(data_dir=folder / "data") | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHON": sys.executable,
            "PYTHONPATH": str(folder / "site"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",  # a reader has none of ours, and they are slow to load
            "no_proxy": "*",
            "PYTHON_DOTENV_DISABLED": "0",
        }

    def follow(self, example):
        code = example.code.replace("8080", str(self.port)).replace(" --lan", "")
        code = re.sub(r"hellowin (serve|web)\b", rf"\g<0> --port {self.port}", code)
        match example.mark, example.language:
            case "", "sh":
                self.run(code)
            case "with", "sh":
                self.run(f"{code.rstrip()} {example.value}")
            case "output", "text":
                assert re.search(re.escape(code.strip()).replace("…", ".*"), self.printed, re.DOTALL), self.printed
            case "edit", "diff":
                self.edit(self.folder / example.value, code)
            case "serve", "sh":
                self.serve(code)
            case "file", _:
                (self.folder / example.value).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / example.value).write_text(code, "utf-8")
            case "from", _:
                source = next(it for it in (self.folder / example.value, ROOT / example.value) if it.exists())
                assert example.code in source.read_text("utf-8")
            case "show", "toml":
                title = "" if code.startswith("title") or "\ntitle" in code.split("\n[")[0] else 'title = "Ours"\n'
                (self.folder / "example.toml").write_text(title + code, "utf-8")
                self.run("hellowin show check example.toml")
            case "wire", "json":
                check_frame(json.loads(code))
            case "tested", _:
                assert name_of(self.page) in (ROOT / example.value).read_text("utf-8")
            case "cannot", _:
                assert example.value, "say what CI lacks"
            case _:
                pytest.fail(f"pages.py says how to mark this example:\n{example.code}")

    def run(self, code):
        bash = ["bash", "-ec", PIP + code]
        done = subprocess.run(
            bash, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=2 * PATIENCE_S
        )
        assert not done.returncode, f"{code}\n{done.stdout}\n{done.stderr}"
        self.printed = done.stdout

    def edit(self, file, diff):
        lines = diff.splitlines(keepends=True)
        old, new = ("".join(line[1:] or "\n" for line in lines if line[0] != dropped) for dropped in "+-")
        text = file.read_text("utf-8")
        assert text.count(old) == 1, diff
        file.write_text(text.replace(old, new), "utf-8")

    def serve(self, code):
        self.stop()
        self.server = Process(["bash", "-ec", code], self.folder / "server.log", self.env).start()
        self.server.wait_until(self._is_ready, code)

    def stop(self):
        if self.server:
            self.server.kill()

    def _is_ready(self):
        try:
            return httpx.get(f"http://127.0.0.1:{self.port}/readyz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False


@pytest.mark.parametrize("page", [page for page in PAGES if examples_in(page)], ids=name_of)
def test_every_example_works_as_the_page_has_it(page, tmp_path):
    reader = Reader(page, tmp_path)
    try:
        for example in examples_in(page):
            reader.follow(example)
    finally:
        reader.stop()
