"""The parent process of a server: it checks what it can, starts a child for each role, and waits to be stopped."""

import asyncio
import dataclasses
import multiprocessing
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.process import BaseProcess

from msgspec.structs import replace

from ...adapters.networks.addresses import BACKLOG, Listener
from ...adapters.processes.control import Control
from ...adapters.processes.heartbeat import Heartbeat
from ...adapters.processes.supervisor import Child, Supervisor
from ...adapters.processes.system import STOP_SIGNALS, outlive_terminal, raise_descriptor_limit
from ...adapters.sockets.reserved_port import COPIES, ReservedPort, reserve_port
from ...application.errors import StartupError
from ...settings.content import load_content
from ...settings.variables import Settings
from ..composition.logs import configure_logging
from ..composition.observability import share_metrics
from ..composition.services import Role
from ..composition.watched_game import check_policy
from .banner import Banner
from .preflight import answers, check_port, check_stores, own_folder, warn_of_doubts
from .process import ProcessSpec, run_process
from .web_workers import WebWorkers

SPARE_DESCRIPTORS = 300  # for files, Redis, page loads, and telling newcomers that the room is full


def host(
    settings: Settings,
    listener: Listener,
    workers: int,
    roles: frozenset[Role],
    when_up: Callable[[Control], None] = lambda _control: None,
) -> None:
    """Returns when the server has been stopped. With Redis each role gets its own process."""
    configure_logging(settings)
    load_content(settings.show, decode_pictures=True)
    if "ticker" in roles:
        check_policy(settings.policy)
    warn_of_doubts(settings)
    check_port(listener.host, listener.port)
    if listener.socket_port:
        check_port(listener.host, listener.socket_port, "--socket-port")
    with own_folder(settings), ExitStack() as opened:
        reserved = None
        if listener.socket_port is not None:
            reserved = opened.enter_context(reserve_port(listener.host, listener.socket_port, but_not=listener.port))
            listener = dataclasses.replace(listener, socket_port=reserved.number)
        generated_secret = asyncio.run(check_stores(settings))
        secret_to_print = None if settings.moderator_secret else generated_secret
        settings = replace(settings.with_secret(generated_secret), max_sockets=_sockets_allowed(settings.max_sockets))
        control = Control(listener.own_url, secrets.token_urlsafe(24))
        opened.enter_context(control.kept_in(settings.folder))

        apart = roles - {"web"} if settings.redis_url else frozenset()
        if settings.redis_url:
            opened.enter_context(share_metrics(settings.folder / f"metrics-{listener.port}"))
        spec = ProcessSpec(settings, roles - apart, control.token)
        webs = _web_children(spec, listener, reserved, workers)
        others = {role: Child(role, partial(_create, spec._replace(roles=frozenset([role])))) for role in apart}

        supervisor = opened.enter_context(_supervising(settings))
        for child in filter(None, [*webs, others.get("ticker")]):
            supervisor.start(child)
        _wait_until_up(listener, webs)
        if "worker" in others:
            supervisor.start(others["worker"])  # last, since the room is ready without it
        banner = Banner(listener, secret_to_print, settings)
        banner.print()
        threading.Thread(target=when_up, args=[control], daemon=True).start()
        while True:
            time.sleep(1)  # the one wait that a signal ends on every platform
            banner.follow_address()


def host_ticker(spec: ProcessSpec) -> None:
    """`hellowin ticker` has a supervisor too, since nothing else could end a policy or a plug-in that hangs."""
    load_content(spec.settings.show)
    check_policy(spec.settings.policy)
    with _supervising(spec.settings) as supervisor:
        supervisor.start(Child("ticker", partial(_create, spec)))
        while True:
            time.sleep(1)


@contextmanager
def _supervising(settings: Settings) -> Iterator[Supervisor]:
    """A signal to stop ends the block, and then the children."""
    supervisor = Supervisor()
    try:
        with suppress(KeyboardInterrupt):
            _interrupt_on_stop_signals()
            outlive_terminal(settings.folder)
            yield supervisor
    finally:
        supervisor.stop()


def _web_children(spec: ProcessSpec, listener: Listener, reserved: ReservedPort | None, workers: int) -> list[Child]:
    granian = WebWorkers(spec, listener, reserved, workers)
    # Granian buffers huge messages out of our sight, and a fresh process beats a machine out of memory.
    memory_limit_mib = 1024 + spec.settings.max_sockets // 4 + spec.settings.tuning.max_players // 500
    return [Child("web", partial(granian.create, index), memory_limit_mib) for index in range(granian.workers)]


def _create(spec: ProcessSpec, heartbeat: Heartbeat) -> BaseProcess:
    return multiprocessing.get_context("spawn").Process(target=run_process, args=[spec._replace(heartbeat=heartbeat)])


def _interrupt_on_stop_signals() -> None:
    def interrupt(_number: int, _frame: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)  # a second one must not cut the stop short
        raise KeyboardInterrupt

    for number in STOP_SIGNALS:
        signal.signal(number, interrupt)


def _sockets_allowed(wanted: int) -> int:
    descriptors = raise_descriptor_limit(wanted + BACKLOG) - COPIES
    return max(1, min(wanted, descriptors - min(descriptors // 4, SPARE_DESCRIPTORS)))


def _wait_until_up(listener: Listener, webs: list[Child]) -> None:
    """A server that fails before it was ever up is set up wrongly, and whoever started it is still there to see."""
    while not any(web.process and (web.process.exitcode or 0) > 0 for web in webs):
        if any(web.heartbeat.beats.value for web in webs) and answers(listener):
            return
        time.sleep(0.05)
    raise StartupError("The web process could not start. The log above says why.")
