"""Finding out whose code has hung a process, when that code is a policy's or a plug-in's."""

import faulthandler
import os
import signal
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.sharedctypes import RawArray
from types import FrameType
from typing import Any, NoReturn

LIMIT_S = 2.0
LOOK_EVERY_S = 0.05  # a call that is over sooner holds nobody up
LAST_RESORT_S = 30
_RUNNING, _SEEN = 0, 1
_NOT_TO_BLAME = {*sys.stdlib_module_names, "hellowin"}


class HangWatch:
    """A mark in shared memory of whose code is running. A child sets it by `watched`, and its supervisor `look`s.

    It outlives the child, and the next one refuses to run the code of the `culprits`.
    """

    def __init__(self) -> None:
        self.culprits: dict[str, str] = {}  # an owner → what its code did
        self._mark = RawArray("i", 2)
        self._owners: Any = RawArray("c", 16_384)  # a line for each, with its limit. The mark is a line's number
        self._place: Any = RawArray("c", 512)
        self._waits: Counter[int] = Counter()  # in half looks

    # In the process that runs the code

    def watched(self, owner: str, code: Callable[..., Any], limit_s: float = LIMIT_S) -> Callable[..., Any]:
        """The same code, marked while it runs. A culprit's raises `TimeoutError` instead."""

        def refuse(*_args: object) -> NoReturn:
            raise TimeoutError(self.culprits[owner])

        def run(*args: object) -> Any:
            outer = mark[_RUNNING]
            mark[_SEEN], mark[_RUNNING] = 0, number
            try:
                return code(*args)
            finally:
                mark[_RUNNING] = outer

        line = f"{limit_s} {owner}".encode()
        if line not in self._owners.value.splitlines():
            self._owners.value += line + b"\n"
        mark, number = memoryview(self._mark).cast("B").cast("i"), self._owners.value.splitlines().index(line) + 1
        return refuse if owner in self.culprits else run

    def tell_place_when_asked(self) -> None:
        if sys.platform != "win32":  # which has no signal for it, so there the culprit is named without its line
            signal.signal(signal.SIGUSR1, lambda _number, frame: self.note_place(frame))

    def note_place(self, frame: FrameType | None) -> None:
        for outer, line in traceback.walk_stack(frame):
            if outer.f_globals.get("__name__", "").partition(".")[0] not in _NOT_TO_BLAME:
                place = f", at {os.path.split(outer.f_code.co_filename)[1]} line {line}, in {outer.f_code.co_name}"
                self._place.value = place.encode()[:500]
                return

    # In its supervisor

    def look(self, is_suspended: Callable[[], bool] = lambda: False) -> int:
        """Call it every `LOOK_EVERY_S`. Returns 0, or else the owner to `blame`.

        A call that two looks in a row find running uses up its owner's limit, and other looks earn half as much back.
        So it catches a run of slow calls as well as an endless one.
        """
        slow = self._mark[_RUNNING] if self._mark[_SEEN] else 0
        self._mark[_SEEN] = 1
        self._waits -= Counter(number for number in self._waits if number != slow)
        if not slow or is_suspended():
            return 0
        self._waits[slow] += 2
        return slow if self._waits[slow] / 2 * LOOK_EVERY_S >= self._owner(slow)[1] else 0

    def ask_for_place(self, pid: int) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGUSR1)

    def blame(self, number: int) -> str:
        """Returns the culprit's name, with what it did."""
        owner, limit_s = self._owner(number)
        self.culprits[owner] = f"it kept the room waiting for {limit_s:g} s{self._place.value.decode(errors='ignore')}"
        return f"{owner}: {self.culprits[owner]}"

    def reset(self) -> None:
        self._mark[_RUNNING], self._place.value = 0, b""
        self._waits.clear()

    def _owner(self, number: int) -> tuple[str, float]:
        limit_s, owner = self._owners.value.splitlines()[number - 1].decode().split(" ", 1)
        return owner, float(limit_s)


@contextmanager
def exit_if_stuck() -> Iterator[None]:
    """For a step that no supervisor watches. If it takes too long, print its stack and exit with 1."""
    faulthandler.dump_traceback_later(LAST_RESORT_S, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


@contextmanager
def exit_on_hang() -> Iterator[HangWatch]:
    """For a command that has no room to save: name what a supervisor would switch off, and exit with 1."""
    hangs, ended, watched = HangWatch(), threading.Event(), threading.get_ident()

    def keep_looking() -> None:
        while not (number := hangs.look()):
            with exit_if_stuck():  # this thread cannot run while a C function keeps the interpreter's lock
                if ended.wait(LOOK_EVERY_S):
                    return
        hangs.note_place(sys._current_frames()[watched])
        print(f"Error: Gave up on {hangs.blame(number)}", file=sys.stderr, flush=True)
        os._exit(1)

    looking = threading.Thread(target=keep_looking, daemon=True)
    looking.start()
    try:
        yield hangs
    finally:
        ended.set()
        looking.join()
