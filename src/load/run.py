"""A whole run: starting the workers, keeping them in step and adding up what they send."""

import contextlib
import math
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from multiprocessing.connection import wait

from ..adapters.processes.system import STOP_SIGNALS, PipeEnd, raise_descriptor_limit, run_loop
from ..application.errors import StartupError
from ..client import ConnectError
from .crowd.driver import open_room
from .crowd.parent_pipe import AT_BARRIER, DONE, POLL_S, STOP, ParentPipe
from .crowd.recorder import Recorder
from .crowd.scenario import load_scenario
from .crowd.worker import LoadWorker
from .measuring.measurements import Measurements
from .measuring.server_metrics import ServerSampler
from .planning.plan import LoadPlan, RoomAtStart

SPARE_DESCRIPTORS = 64
ECHO_S = 0.5  # wrappers such as `timeout` signal a process and then its group
MOST_SILENCE_S = 10  # a worker reports twice a second for as long as its event loop turns


class TooFewDescriptors(StartupError):
    """The generator may not open a socket for every bot."""


@dataclass
class LoadRun:
    """`began_at` is when play began, by `perf_counter`."""

    plan: LoadPlan
    found: list[RoomAtStart]
    measured: Measurements = field(default_factory=Measurements)
    server: ServerSampler = field(default_factory=ServerSampler)
    join_s: float = 0
    began_at: float | None = None
    interrupted: bool = False


def perform(plan: LoadPlan, show: Callable[[LoadRun], None]) -> LoadRun:
    """Play the plan out, calling `show` as news comes in. Ctrl-C ends play early; a second one ends everything."""
    if plan.scenario:
        load_scenario(plan.scenario, Recorder())
    _allow_sockets(math.ceil(plan.players / plan.workers) + 2 * len(plan.urls) + SPARE_DESCRIPTORS)
    run = LoadRun(plan, [run_loop(open_room(plan, url)) for url in plan.urls])
    # Children inherit the ignoring, so that Ctrl-C reaches them only as an order to stop.
    with on_signals(signal.SIG_IGN, signal.SIGINT):
        pipes = [_start_worker(plan, run.found, index) for index in range(plan.workers)]

    signalled_at: list[float] = []

    def interrupt(_signal: int, _frame: object) -> None:
        signalled_at.append(time.perf_counter())
        if signalled_at[-1] - signalled_at[0] > ECHO_S:
            raise KeyboardInterrupt
        run.interrupted = True

    with on_signals(interrupt, *STOP_SIGNALS), run.server.sampling(plan):
        _conduct(run, pipes, show)
    return run


def _conduct(run: LoadRun, pipes: list[PipeEnd], show: Callable[[LoadRun], None]) -> None:
    started, arrived, told_to_stop, silent_s = time.perf_counter(), 0, False, 0.0

    def order(message: object) -> None:
        for pipe in pipes:
            with contextlib.suppress(OSError):  # a worker that has gone is noticed on reading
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
            if isinstance(message, Measurements):
                run.measured.merge(message)
            elif message == DONE:
                pipes.remove(pipe)
            elif message == AT_BARRIER and (arrived := arrived + 1) % run.plan.workers == 0:
                now = time.perf_counter()
                if run.began_at is None:
                    run.began_at, run.join_s = now, now - started
                order(now)
        show(run)


def _start_worker(plan: LoadPlan, found: list[RoomAtStart], index: int) -> PipeEnd:
    """A lone worker is a thread, so that one process does it all."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    if plan.workers == 1:
        threading.Thread(target=_work, args=(plan, found, index, theirs), daemon=True).start()
    else:
        with theirs:
            context.Process(target=_work, args=(plan, found, index, theirs), daemon=True).start()
    return ours


def _work(plan: LoadPlan, found: list[RoomAtStart], index: int, pipe: PipeEnd) -> None:
    async def work() -> None:
        await LoadWorker(plan, found, index, ParentPipe(pipe)).run()

    if multiprocessing.parent_process():
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows that is not inherited
    with pipe:
        try:
            run_loop(work())
        except* (StartupError, ConnectError) as errors:
            pipe.send(StartupError(str(_first_of(errors))))
        except* (EOFError, BrokenPipeError, ConnectionResetError):
            pass  # nobody is left to tell


def _first_of(error: BaseException) -> BaseException:
    return _first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _allow_sockets(needed: int) -> None:
    if (allowed := raise_descriptor_limit(needed)) < needed:
        raise TooFewDescriptors(
            f"this run needs {needed} open files in each process and the system allows {allowed}; "
            "raise `ulimit -Hn` or --processes"
        )


@contextlib.contextmanager
def on_signals(handler: signal.Handlers | Callable[[int, object], None], *numbers: int) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
