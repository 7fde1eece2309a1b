"""The ASGI application of one web process. Its start-up starts the process's roles."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from ...adapters.networks.addresses import Listener
from ...adapters.sockets.connection_watch import ConnectionWatch
from ...adapters.sockets.reserved_port import ReservedPort
from ..composition.observability import Observer
from ..composition.services import Services
from ..server.process import ProcessSpec, run_roles
from .headers import Receive, Scope, Send
from .site import Site
from .sockets.port import serve_socket_port


class WebApp:
    def __init__(self, spec: ProcessSpec, listener: Listener, reserved: ReservedPort | None) -> None:
        self._spec = spec
        self._listener = listener
        self._reserved = reserved
        self._site: Callable[[Scope, Receive, Send], Awaitable[None]] | None = None

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Any:
        return self._site(scope, receive, send) if self._site else self._lifespan(receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        """Granian listens only once start-up is complete, so this is the first call. `run_roles` ends the process."""
        await receive()
        up = asyncio.Event()

        def started(services: Services, observer: Observer) -> None:
            listener = self._listener
            site, watch = Site(services, listener, observer), ConnectionWatch(listener.port, listener.socket_port)
            services.loops.append(watch.run)
            if self._reserved:
                bound = self._reserved.open()
                services.loops.append(partial(serve_socket_port, bound, site.paths, listener, watch))
            self._site = partial(watch.serve, site)
            up.set()

        living = asyncio.create_task(run_roles(self._spec, started))
        await up.wait()
        await send({"type": "lifespan.startup.complete"})
        await living
