import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.integration.manual.pages import PAGES, ROOT, examples_in, name_of
from tests.support.processes import PATIENCE_S, Process, environment, free_port


class Reader:
    """Follows one page in a folder of their own. Their server has a free port for 8080, and stays on loopback."""

    def __init__(self, page, folder):
        self.page, self.folder, self.port, self.server = page, folder, free_port(), None
        (folder / "examples").symlink_to(ROOT / "examples")
        self.env = environment(data_dir=folder / "data") | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "no_proxy": "*",
            "PYTHON_DOTENV_DISABLED": "0",
        }

    def follow(self, example):
        code = example.code.replace("8080", str(self.port)).replace(" --lan", "")
        code = re.sub(r"hellowin (serve|web)\b", rf"\g<0> --port {self.port}", code)
        match example.mark, example.language:
            case "", "sh":
                self.run(code)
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
            case "tested", _:
                assert name_of(self.page) in (ROOT / example.value).read_text("utf-8")
            case "cannot", _:
                assert example.value, "say what CI lacks"
            case _:
                pytest.fail(f"pages.py says how to mark this example:\n{example.code}")

    def run(self, code):
        done = subprocess.run(
            ["bash", "-ec", code], cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=2 * PATIENCE_S
        )
        assert not done.returncode, f"{code}\n{done.stdout}\n{done.stderr}"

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
