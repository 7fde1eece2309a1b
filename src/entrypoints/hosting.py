"""Running Granian's web processes, and with them whichever other roles were asked for."""

import asyncio
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces, RuntimeModes
from granian.log import LogLevels
from granian.server.common import AbstractServer
from msgspec.structs import replace

from .addresses import Listener
from .banner import print_banner
from .composition import Role
from .control import Control
from .logs import configure_logging
from .observability import share_metrics
from .preflight import check_port, check_stores, own_folder, warn_of_doubts
from .process import Duty
from .settings import Settings
from .supervisor import Supervisor
from .system import raise_descriptor_limit

BACKLOG = 8192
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
    warn_of_doubts(settings)
    check_port(listener.host, listener.port)
    with own_folder(settings), ExitStack() as opened:
        generated_secret = asyncio.run(check_stores(settings))
        secret_to_print = None if settings.moderator_secret else generated_secret
        settings = replace(settings.with_secret(generated_secret), max_sockets=_sockets_allowed(settings.max_sockets))
        control = Control(listener.own_url, secrets.token_urlsafe(24))
        control.leave_in(settings.folder)

        apart = roles - {"web"} if settings.redis_url else frozenset()
        if settings.redis_url:
            opened.enter_context(share_metrics(settings.folder / f"metrics-{listener.port}"))
        supervisor = Supervisor()
        server = _granian(settings, listener, workers)

        def start_apart(role: Role) -> None:
            if role in apart:
                supervisor.start(Duty(settings, frozenset([role])))

        def greet() -> None:
            start_apart("ticker")
            _wait_until_listening(listener)
            start_apart("worker")  # last, since the room is ready without it
            print_banner(listener, secret_to_print)
            when_up(control)

        server.on_startup(threading.Thread(target=greet, daemon=True).start)
        server.on_shutdown(supervisor.stop)
        duty = Duty(settings, roles - apart, control.token)
        server.serve(target_loader=partial(_load_app, duty, listener), wrap_loader=False)


def _granian(settings: Settings, listener: Listener, workers: int) -> AbstractServer[Any]:
    server = Granian(
        "hellowin",
        address=listener.host,
        port=listener.port,
        interface=Interfaces.ASGI,
        workers=workers,
        runtime_mode=RuntimeModes.st,  # the other mode aborts on SIGTERM during a blocked send
        backlog=BACKLOG,
        backpressure=settings.max_sockets + BACKLOG,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        # MiB. Granian buffers huge messages out of our sight, and a fresh process beats a machine out of memory.
        workers_max_rss=1024 + settings.max_sockets // 4 + settings.tuning.max_players // 500,
        rss_sample_interval=1,
        log_level=LogLevels.warning,
        log_dictconfig={"handlers": {}, "loggers": {}},  # so that its records reach our handler
    )
    configure_logging(settings)  # again, since Granian has just configured it
    return server


def _load_app(duty: Duty, listener: Listener) -> Callable[..., Any]:
    from .web.app import WebApp  # only web processes pay for importing Litestar

    configure_logging(duty.settings)
    return WebApp(duty, listener)


def _sockets_allowed(wanted: int) -> int:
    descriptors = raise_descriptor_limit(wanted + BACKLOG)
    return max(1, min(wanted, descriptors - min(descriptors // 4, SPARE_DESCRIPTORS)))


def _wait_until_listening(listener: Listener) -> None:
    while True:
        with suppress(OSError), socket.create_connection((listener.own_host, listener.port), 1):
            return
        time.sleep(0.05)
