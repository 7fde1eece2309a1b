"""Granian's web workers, as processes for our own supervisor."""

from collections.abc import Callable
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, cast

from granian.constants import Interfaces, RuntimeModes
from granian.log import LogLevels
from granian.server.mp import MPServer

from ...adapters.networks.addresses import BACKLOG, Listener
from ...adapters.processes.heartbeat import Heartbeat
from ...adapters.sockets.reserved_port import ReservedPort
from ..composition.logs import configure_logging
from .process import ProcessSpec


class WebWorkers(MPServer):
    """Granian without its main loop, which gives up on a worker that dies twice and never sees one that is frozen."""

    def __init__(self, spec: ProcessSpec, listener: Listener, reserved: ReservedPort | None, workers: int) -> None:
        super().__init__(
            "hellowin",
            address=listener.host,
            port=listener.port,
            interface=Interfaces.ASGI,
            workers=workers,
            runtime_mode=RuntimeModes.st,  # the other mode aborts on SIGTERM during a blocked send
            backlog=BACKLOG,
            backpressure=spec.settings.max_sockets + BACKLOG,
            log_level=LogLevels.warning,
            log_dictconfig={"handlers": {}, "loggers": {}},  # so that its records reach our handler
        )
        configure_logging(spec.settings)  # again, since Granian has just configured it
        self._spec, self._listener, self._reserved = spec, listener, reserved
        self.serve()

    def _serve(self, spawn_target: Callable[..., None], _target_loader: object) -> None:
        """Granian calls this once it has checked its options and chosen what a worker runs."""
        self._worker_main = spawn_target
        self._init_shared_socket()  # type: ignore[no-untyped-call]

    def create(self, index: int, heartbeat: Heartbeat) -> BaseProcess:
        load_app = partial(_load_app, self._spec._replace(heartbeat=heartbeat), self._listener, self._reserved)
        return cast(BaseProcess, self._spawn_worker(index, self._worker_main, load_app).inner)


def _load_app(spec: ProcessSpec, listener: Listener, reserved: ReservedPort | None) -> Callable[..., Any]:
    from ..web.app import WebApp  # only web processes pay for importing Litestar

    configure_logging(spec.settings)
    return WebApp(spec, listener, reserved)
