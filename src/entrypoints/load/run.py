"""A whole run: starting the crews, keeping them in step and adding up what they send."""

import contextlib
import math
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait

from ...application.errors import StartupError
from ...client import ConnectError
from ..system import raise_descriptor_limit, run_loop
from .crew import Crew
from .driver import open_room
from .parent_pipe import AT_GATE, DONE, POLL_S, STOP, ParentPipe
from .plan import Opening, Plan
from .scenario import load_scenario
from .tally import Tally

SPARE_DESCRIPTORS = 64
ECHO_S = 0.5  # wrappers such as `timeout` signal a process and then its group
MOST_SILENCE_S = 10  # a crew reports twice a second for as long as its event loop turns


@dataclass
class Run:
    """`began_at` is when play began, on the monotonic clock."""

    plan: Plan
    opening: Opening
    tally: Tally = field(default_factory=Tally)
    join_s: float = 0
    began_at: float | None = None
    interrupted: bool = False


def perform(plan: Plan, show: Callable[[Run], None]) -> Run:
    """Play the plan out, calling `show` as news comes in. Ctrl-C ends play early; a second one ends everything."""
    if plan.scenario:
        load_scenario(plan.scenario)
    _make_room_for_sockets(math.ceil(plan.players / plan.processes) + SPARE_DESCRIPTORS)
    run = Run(plan, run_loop(open_room(plan)))
    # Children inherit the ignoring, so that Ctrl-C reaches them only as an order to stop.
    with _on_signals(signal.SIG_IGN, signal.SIGINT):
        pipes = [_start_crew(plan, run.opening, index) for index in range(plan.processes)]

    signalled_at: list[float] = []

    def interrupt(_signal: int, _frame: object) -> None:
        signalled_at.append(time.monotonic())
        if signalled_at[-1] - signalled_at[0] > ECHO_S:
            raise KeyboardInterrupt
        run.interrupted = True

    with _on_signals(interrupt, signal.SIGINT, signal.SIGTERM):
        _conduct(run, pipes, show)
    return run


def _conduct(run: Run, pipes: list[Connection], show: Callable[[Run], None]) -> None:
    started, at_gate, told_to_stop, silent_s = time.monotonic(), 0, False, 0.0

    def order(message: object) -> None:
        for pipe in pipes:
            with contextlib.suppress(OSError):  # a crew that has gone is noticed on reading
                pipe.send(message)

    while pipes:
        if run.interrupted and not told_to_stop:
            told_to_stop = True
            order(STOP)
        ready = wait(pipes, POLL_S)
        silent_s = 0 if ready else silent_s + POLL_S  # counted, so that time spent suspended is left out
        if run.plan.scenario and run.began_at and silent_s > MOST_SILENCE_S:
            raise StartupError(
                f"scenario {run.plan.scenario}: `play` has not awaited anything for {MOST_SILENCE_S} s; "
                "every loop in it needs an `await bot.turn()`"
            )
        for pipe in [pipe for pipe in pipes if pipe in ready]:
            try:
                message = pipe.recv()
            except (EOFError, OSError):
                raise StartupError("one of the load tool's own processes died") from None
            if isinstance(message, StartupError):
                raise message
            if isinstance(message, Tally):
                run.tally.merge(message)
            elif message == DONE:
                pipes.remove(pipe)
            elif message == AT_GATE and (at_gate := at_gate + 1) % run.plan.processes == 0:
                now = time.monotonic()
                if run.began_at is None:
                    run.began_at, run.join_s = now, now - started
                order(now)
        show(run)


def _start_crew(plan: Plan, opening: Opening, index: int) -> Connection:
    """A lone crew is a thread, so that one process does it all."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    if plan.processes == 1:
        threading.Thread(target=_work, args=(plan, opening, index, theirs), daemon=True).start()
    else:
        with theirs:
            context.Process(target=_work, args=(plan, opening, index, theirs), daemon=True).start()
    return ours


def _work(plan: Plan, opening: Opening, index: int, pipe: Connection) -> None:
    async def work() -> None:
        await Crew(plan, opening, index, ParentPipe(pipe)).run()

    with pipe:
        try:
            run_loop(work())
        except* (StartupError, ConnectError) as errors:
            pipe.send(StartupError(str(errors.exceptions[0])))
        except* (EOFError, BrokenPipeError, ConnectionResetError):
            pass  # nobody is left to tell


def _make_room_for_sockets(needed: int) -> None:
    if (allowed := raise_descriptor_limit(needed)) < needed:
        raise StartupError(
            f"this run needs {needed} open files in each process and the system allows {allowed}; "
            "raise `ulimit -Hn` or --processes"
        )


@contextlib.contextmanager
def _on_signals(handler: signal.Handlers | Callable[[int, object], None], *numbers: int) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
