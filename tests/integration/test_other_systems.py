"""macOS and Windows, as far as Linux can stand in for them."""

import fcntl
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from hellowin.adapters import whole_file
from hellowin.adapters.sockets import descriptors
from tests.support.processes import HELLOWIN, PATIENCE_S, environment

ROOT = Path(__file__).parents[2]


@pytest.mark.field
@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("system", ["aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-pc-windows-msvc"])
def test_installing_needs_no_compiler(system, python):
    uv, target = Path(sys.executable).with_name("uv"), ["--python-platform", system, "--python-version", python]
    command = [uv, "pip", "compile", ROOT / "pyproject.toml", "--only-binary", ":all:", *target]
    resolved = subprocess.run(command, capture_output=True, text=True)
    assert resolved.returncode == 0, resolved.stderr
    assert ("uvloop==" in resolved.stdout) == ("windows" not in system)


def test_output_to_a_file_keeps_letters_that_the_code_page_lacks(tmp_path):
    (tmp_path / "show.toml").write_text('based_on = "classic"\ntitle = "Тыквы 🎃"', encoding="utf-8")
    western = environment() | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*HELLOWIN, "show", "check", tmp_path / "show.toml"], env=western)
    assert "Title: Тыквы 🎃" in printed.decode()


def test_a_stop_tells_the_phones_with_no_signal_to_the_children(tmp_path, monkeypatch, start_server, dial):
    as_on_windows = "supervisor.sys, supervisor.STOP_WITHIN_S = type('sys', (), {'platform': 'win32'}), 30"
    (tmp_path / "sitecustomize.py").write_text(f"from hellowin.entrypoints import supervisor\n{as_on_windows}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server = start_server()
    ann = dial(server).join("Ann")
    server.popen.terminate()
    assert ann.wait_closed() == 1012
    assert server.popen.wait(PATIENCE_S) == 0


def test_a_file_that_is_open_elsewhere_for_a_moment_is_replaced_all_the_same(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def refuse_at_first(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", refuse_at_first)
    with whole_file.written_whole(tmp_path / "note") as draft:
        draft.write_text("new")
    assert [it.read_text() for it in tmp_path.iterdir()] == ["new"]


def test_an_idle_client_is_found_among_handles_that_cannot_be_listed(monkeypatch, cleanup):
    monkeypatch.setattr(descriptors, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(psutil.Process, "num_handles", psutil.Process.num_fds, raising=False)
    server = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
    client = cleanup.enter_context(socket.create_connection(server.getsockname(), PATIENCE_S))
    with server.accept()[0] as accepted:
        cleanup.enter_context(socket.socket(fileno=fcntl.fcntl(accepted, fcntl.F_DUPFD, 800)))  # a multiple of four
    ours = descriptors.Descriptors([server.getsockname()[1]])
    found, _ = ours.survey(set())
    ours.shut_down({link: it.descriptor for link, it in found.items()})
    assert client.recv(1) == b""
