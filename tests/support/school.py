"""Many rooms on fakes: web processes and ticker processes that share them, in one event loop."""

from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace

from hellowin.application.monitor import Monitor
from hellowin.application.rooms.finder import RoomFinder
from hellowin.application.rooms.gateways import RoomGateways
from hellowin.application.rooms.guest_space import GuestSpace
from hellowin.application.rooms.manager import RoomManager
from hellowin.application.rooms.tickers import RoomTickers
from hellowin.application.ticker.show_keeper import RoomBlobs
from hellowin.application.ticker.ticker import Ticker
from hellowin.application.transitions import submit_move
from hellowin.application.web.gateway import Gateway
from hellowin.application.web.secret_checker import SecretChecker
from hellowin.application.web.socket_registry import ProcessSockets, SocketRegistry

from .venue import SECRET, NoGardens, Venue


class School(Venue):
    """`wrapped` may hold a room's ports wrapped in faults, by its code."""

    async def __aenter__(self):
        self.wrapped, self.backed_up, self.finder = {}, [], RoomFinder(self.backend.directory, SECRET)
        self.tickers, self.web = self.start_tickers(), self.start_web()
        return self

    def ports(self, code):
        return self.wrapped.get(code) or self.backend.room(code)

    def start_tickers(self):
        """While `frozen` is an event that is not set, this process's calls to the back end wait."""

        def freezing(port):
            def method(name):
                async def call(*arguments):
                    if tickers.frozen:
                        await tickers.frozen.wait()
                    return await getattr(port, name)(*arguments)

                return call

            return SimpleNamespace(**{name: method(name) for name in dir(port) if not name.startswith("_")})

        async def on_epoch(wipes):
            return wipes

        def open_ticker(entry):
            it = self.ports(entry.code)

            async def offer(moves):
                for move, _ in moves:
                    await submit_move(move, None, entry.code, it.claims, it.queue, Monitor())

            ports = *map(freezing, (it.lease, it.store, it.queue)), RoomBlobs(self.backend.blobs, entry.code)
            return Ticker(
                self.game, *ports, SimpleNamespace(offer=offer), clock, Monitor(), on_epoch, entry.traits.name
            )

        clock = self._clock()
        tickers = RoomTickers(self.finder, freezing(self.backend.awake), open_ticker)
        tickers.frozen = None
        self.start(tickers.run())
        return tickers

    def start_web(self, max_sockets=1000):
        clock = self._clock()
        sockets = ProcessSockets(max_sockets, clock)
        secrets = SecretChecker([SECRET], clock)

        def open_gateway(entry):
            checker = secrets.with_secret(entry.secret, partial(self.finder.secret_of, entry.code))
            it, own = self.ports(entry.code), (checker, SocketRegistry(max_sockets, sockets))
            parts = it.queue, it.feed, NoGardens, partial(self.open_show, entry.code)
            return Gateway(*parts, *own, clock, Monitor(), catalog=self.game.catalog, room=entry.traits)

        @asynccontextmanager
        async def backed_up(entry, _expired):
            self.backed_up.append(entry.code)
            yield

        gateways = RoomGateways(self.finder, open_gateway, clock)
        self.start(gateways.run())
        return RoomManager(self.backend.directory, gateways, backed_up, None, clock, 100, True, GuestSpace(10**9))

    async def new_room(self, **options):
        """Its gateway in the first web process."""
        return await self.web.gateways.find((await self.web.create("", **options)).code)
