"""The ASGI application of one web process. Its start-up starts the process's roles."""

import asyncio
from functools import partial
from typing import Any

import psutil

from ...adapters.idle_clients import IdleClients
from ..addresses import Listener
from ..composition import Services
from ..observability import Observer
from ..process import ProcessSpec, run_roles
from .headers import Receive, Scope, Send
from .site import Site


class WebApp:
    def __init__(self, spec: ProcessSpec, listener: Listener) -> None:
        self._spec = spec
        self._listener = listener
        self._site: Site | None = None

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Any:
        return self._site(scope, receive, send) if self._site else self._lifespan(receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        """Granian listens only once start-up is complete, so this is the first call. `run_roles` ends the process."""
        await receive()
        up = asyncio.Event()

        def started(services: Services, observer: Observer) -> None:
            assert services.gateway
            clients, process = IdleClients(self._listener.port), psutil.Process()
            services.loops.append(clients.run)
            services.loops.append(partial(services.gateway.watch_memory, lambda: process.memory_info().rss))
            self._site = Site(services, self._listener, observer, clients)
            up.set()

        living = asyncio.create_task(run_roles(self._spec, started))
        await up.wait()
        await send({"type": "lifespan.startup.complete"})
        await living
