"""Calling other people's code, such as a policy, so that it cannot hold up the room for long."""

import logging
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from types import FrameType, TracebackType
from typing import Any, TypeVar

LIMIT_S = 2.0
PROMPT_S = 0.05  # a call that is over sooner holds nobody up

T = TypeVar("T")


class TimeLimit:
    """Makes calls on a thread of its own while the caller waits, and halts that thread for good if it is too slow.

    Slow calls use up `limit_s`, and prompt ones earn it back, so it ends one endless call or a run of slow ones.
    From then on every call raises `TimeoutError` at once. Halted code never takes another step, even if it wakes or
    catches every exception, but what it was changing stays half changed. Code that stays inside one C function
    without releasing the interpreter's lock cannot be halted; only its process can be replaced.
    """

    def __init__(self, limit_s: float = LIMIT_S) -> None:
        self._limit_s = limit_s
        self._used_s = 0.0
        self._verdict: tuple[str, TracebackType | None] | None = None
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._thread = threading.Thread(target=self._make_calls, daemon=True)
        self._thread.start()

    def __call__(self, call: Callable[[], T]) -> T:
        if threading.current_thread() is self._thread:
            return call()  # it would wait for itself
        outcome: Future[T] = Future()
        if not self._verdict:
            self._calls.put((call, outcome))
            self._wait_for(outcome)
        if self._verdict:
            message, stack = self._verdict
            raise TimeoutError(message).with_traceback(stack)
        return outcome.result()

    def restart(self, limit_s: float) -> None:
        """Forget the time that calls have used so far, and allow this much from now on."""
        self._limit_s, self._used_s = limit_s, 0

    def _wait_for(self, outcome: Future[T]) -> None:
        """Counts waits and processor time, not the clock, which runs on while the process is suspended."""
        used_before_s = self._used_s
        while self._used_s < self._limit_s:
            began_s = time.process_time()
            try:
                outcome.exception(PROMPT_S)
            except TimeoutError:
                self._used_s += max(PROMPT_S, time.process_time() - began_s)
                continue
            if self._used_s == used_before_s:
                self._used_s = max(0, self._used_s - PROMPT_S)
            return
        self._halt()

    def _halt(self) -> None:
        self._verdict = f"it kept the room waiting for {self._limit_s:g} s", None
        stack, where = None, ""
        for frame, line in traceback.walk_stack(sys._current_frames()[self._thread.ident or 0]):
            self._trace(frame)
            stack = TracebackType(stack, frame, frame.f_lasti, line or 0)
            if not where and frame.f_globals.get("__name__", "").partition(".")[0] not in sys.stdlib_module_names:
                where = f", at {Path(frame.f_code.co_filename).name} line {line}, in {frame.f_code.co_name}"
        self._verdict = self._verdict[0] + where, stack

    def _make_calls(self) -> None:
        sys.settrace(self._on_call)  # only a thread that is already traced can be halted from outside
        while True:
            call, outcome = self._calls.get()
            try:
                outcome.set_result(call())
            except BaseException as error:
                outcome.set_exception(error)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        if self._verdict:
            self._trace(frame)

    def _trace(self, frame: FrameType) -> None:
        frame.f_trace, frame.f_trace_opcodes = _sleep_for_ever, True


def _sleep_for_ever(frame: FrameType, _event: str, _argument: object) -> None:
    """Unlike an exception, this cannot be caught. A log record is finished first, since others need the log's lock."""
    if not any(outer.f_globals is vars(logging) for outer, _ in traceback.walk_stack(frame)):
        threading.Event().wait()
