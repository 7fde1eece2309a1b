"""A whole server on its real data folder, inside the test's own event loop and in virtual time."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace
from unittest.mock import patch

import httpx

from hellowin.adapters.networks.addresses import Listener
from hellowin.adapters.processes.heartbeat import Heartbeat
from hellowin.application.monitor import Monitor
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.web.secret_checker import SecretChecker
from hellowin.entrypoints.composition import services as composition
from hellowin.entrypoints.composition.backends import backend_for
from hellowin.entrypoints.composition.gardens import open_gardens
from hellowin.entrypoints.composition.observability import Observer
from hellowin.entrypoints.server.preflight import check_stores
from hellowin.entrypoints.web.site import Site
from hellowin.settings.variables import load_settings

from .processes import SECRET, environment
from .venue import Phone, until
from .virtual_time import VirtualClock


def settings_for(data_dir, **settings):
    return load_settings(environment(data_dir=data_dir, moderator_secret=SECRET, **settings))


@asynccontextmanager
async def serving(settings, unix_ms=None):
    """Use it in virtual time, which starts at `unix_ms`. It has no worker, so no transition or garden batch lands."""
    clock = VirtualClock()
    clock.unix_jump_s = (unix_ms - clock.unix_ms()) / 1000 if unix_ms else 0
    await check_stores(settings)
    async with backend_for(settings, create=False) as backend:
        with patch.object(composition, "SystemClock", lambda: clock):
            services = composition.compose(settings, frozenset({"web", "ticker"}), backend, Monitor(), "", Heartbeat())
        listener = Listener("127.0.0.1", 80)
        observer = Observer(Monitor(), SecretChecker([SECRET], clock), bytes, {})
        site = Site(services, listener, observer)
        tasks = [asyncio.create_task(loop()) for loop in services.loops]
        transport, headers = httpx.ASGITransport(site), {"Authorization": f"Bearer {SECRET}"}
        try:
            async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1", headers=headers) as http:
                with closing(open_gardens(settings)) as gardens:
                    parts = {"clock": clock, "backend": backend, "gardens": gardens, "rooms": services.web.rooms}
                    yield SimpleNamespace(http=http, door=lambda code=None: Door(services, http, code), **parts)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


class Door:
    """The way in to one room. None is the first."""

    def __init__(self, services, http, code):
        self._services, self._http, self._code = services, http, code

    async def connect(self, **data):
        services = self._services
        phone = Phone(await services.web.rooms.gateways.find(self._code or FIRST_ROOM))
        await phone.call("connect", **data)
        await until(lambda: phone.state)
        return phone

    async def get(self, path):
        return await self.request("GET", path)

    async def request(self, method, path, **options):
        return await self._http.request(method, f"/r/{self._code}{path}" if self._code else path, **options)
