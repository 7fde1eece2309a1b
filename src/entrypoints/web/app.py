"""The ASGI application of one web process. Its start-up starts the process's roles."""

import asyncio
from typing import Any

from ..addresses import Listener
from ..composition import Services
from ..observability import Observer
from ..process import Duty, live
from .api import create_api
from .headers import Scope
from .site import Site
from .sockets import Receive, Send
from .static import load_assets


class WebApp:
    def __init__(self, duty: Duty, listener: Listener) -> None:
        self._duty = duty
        self._listener = listener
        self._site: Site | None = None

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Any:
        return self._site(scope, receive, send) if self._site else self._lifespan(receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        """Granian listens only once start-up is complete, so this is the first call. `live` ends the process."""
        await receive()
        up = asyncio.Event()

        def started(services: Services, observer: Observer) -> None:
            assert services.gateway
            api = create_api(services.gateway, self._listener, observer)
            self._site = Site(services.gateway, self._listener, api, load_assets(), observer.monitor.http_answered)
            up.set()

        living = asyncio.create_task(live(self._duty, started))
        await up.wait()
        await send({"type": "lifespan.startup.complete"})
        await living
