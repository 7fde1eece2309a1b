"""Running Granian's web processes, and with them whichever other roles were asked for."""

import asyncio
import logging
import secrets
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import click
import msgspec
import segno
from granian import Granian
from granian.constants import Interfaces, RuntimeModes
from granian.log import LogLevels

from .addresses import Listener
from .composition import Role
from .control import Control
from .logs import configure_logging
from .observability import share_metrics
from .preflight import check_port, check_stores, own_folder
from .process import Plan
from .settings import Settings
from .supervisor import Supervisor

BACKLOG = 8192
SPARE_DESCRIPTORS = 300  # for files, Redis, page loads, and telling newcomers that the room is full

log = logging.getLogger(__name__)


def host(
    settings: Settings,
    listener: Listener,
    workers: int,
    roles: frozenset[Role],
    when_up: Callable[[Control], None] = lambda _control: None,
) -> None:
    """Returns when the server has been stopped. With Redis each role gets its own process."""
    configure_logging(settings)
    check_port(listener.host, listener.port)
    with own_folder(settings), ExitStack() as opened:
        generated_secret = asyncio.run(check_stores(settings))
        secret_to_print = None if settings.moderator_secret else generated_secret
        settings = msgspec.structs.replace(
            settings,
            max_sockets=_sockets_allowed(settings.max_sockets),
            moderator_secret=settings.moderator_secret or generated_secret,
        )
        control = Control(listener.own_url, secrets.token_urlsafe(24))
        control.leave_in(settings.folder)

        apart = roles - {"web"} if settings.redis_url else frozenset()
        if settings.redis_url:
            opened.enter_context(share_metrics(settings.folder / f"metrics-{listener.port}"))
        supervisor = Supervisor()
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
        configure_logging(settings)

        def start_apart(role: Role) -> None:
            if role in apart:
                supervisor.start(Plan(settings, frozenset([role])))

        def greet() -> None:
            start_apart("ticker")
            _wait_until_listening(listener)
            start_apart("worker")  # last, since the room is ready without it
            _print_banner(listener, secret_to_print)
            when_up(control)

        server.on_startup(threading.Thread(target=greet, daemon=True).start)
        server.on_shutdown(supervisor.stop)
        plan = Plan(settings, roles - apart, control.token)
        server.serve(target_loader=partial(_load_app, plan, listener), wrap_loader=False)


def _load_app(plan: Plan, listener: Listener) -> Callable[..., Any]:
    from .web.app import WebApp  # only web processes pay for importing Litestar

    configure_logging(plan.settings)
    return WebApp(plan, listener)


def _sockets_allowed(wanted: int) -> int:
    """Raise the descriptor limit as far as is wanted and allowed, and return how many sockets fit in it."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in (wanted + BACKLOG, hard, 10_240):  # the last is what macOS gives under an unlimited hard limit
        if soft < limit:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
                break
    return max(1, min(wanted, soft - min(soft // 4, SPARE_DESCRIPTORS)))


def _wait_until_listening(listener: Listener) -> None:
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listener.host, listener.host), listener.port
    while True:
        with suppress(OSError), socket.create_connection(address, 1):
            return
        time.sleep(0.05)


def _print_banner(listener: Listener, generated_secret: str | None) -> None:
    """A secret that the operator chose is never printed, so that it cannot end up in their logs."""
    own, join = listener.own_url, listener.join_url()
    click.echo("Hellowin is up.")
    click.echo(f"  Play:       {join or own}")
    click.echo(f"  Panel:      {own}/panel#{generated_secret or '<your HELLOWIN_MODERATOR_SECRET>'}")
    click.echo(f"  Projector:  {own}/screen")
    if join is None:
        click.echo("Only this machine can join. For phones, use --lan or set HELLOWIN_PUBLIC_URL.")
    else:
        with suppress(UnicodeEncodeError):  # a terminal with no block characters
            segno.make_qr(join).terminal(compact=True, border=2)
    sys.stdout.flush()
