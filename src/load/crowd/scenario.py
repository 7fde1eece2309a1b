"""Loading a user's `async def play(bot)`, and saying in one line what is wrong with it."""

import inspect
import runpy
import sys
import traceback
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from ...application.errors import StartupError
from .bot import Bot
from .recorder import Recorder

Play = Callable[[Bot], Coroutine[Any, Any, object]]


def load_scenario(path: Path, recorder: Recorder) -> Play:
    """As for any script, the modules beside it can be imported. A failed assertion ends only that bot's play."""
    if not path.is_file():
        raise StartupError(f"scenario {path}: no such file")
    sys.path.insert(0, str(path.resolve().parent))
    try:
        play = runpy.run_path(str(path), run_name="hellowin_scenario").get("play")
    except (Exception, SystemExit) as error:
        raise _broken(path, error) from error
    if not inspect.iscoroutinefunction(play):
        raise StartupError(f"scenario {path}: it must define `async def play(bot)`")

    async def guarded(bot: Bot) -> None:
        try:
            with recorder.counting_assertions():
                await play(bot)
        except (Exception, SystemExit) as error:
            raise _broken(path, error) from error

    return guarded


def _broken(path: Path, error: BaseException) -> StartupError:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, message = [error.lineno], error.msg
    where = f"{path}, line {lines[-1]}" if lines else path
    return StartupError(f"scenario {where}: {type(error).__name__}: {' '.join(message.split())}".removesuffix(": "))
