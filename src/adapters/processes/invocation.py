"""Advice that can be pasted. After `make` the program is not on the PATH, so a bare `hellowin` would not be found."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

NAME = "hellowin"


def command(*arguments: str) -> str:
    """The line that runs this same program with these arguments."""
    words = [*_program(), *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def as_typed(advice: str) -> str:
    """Rewrites each `hellowin ...` in backticks."""
    return advice.replace(f"`{NAME} ", f"`{command()} ")


def _program() -> list[str]:
    started, on_path = Path(sys.argv[0]), shutil.which(NAME)
    if started.name == "__main__.py":
        return [sys.executable, "-m", NAME]
    if started.stem != NAME or (on_path and Path(on_path).resolve().parent == started.resolve().parent):
        return [NAME]
    return [sys.argv[0]]
