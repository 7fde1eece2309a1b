"""The services of one process, put together for its roles."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom
from typing import Any, Literal, NamedTuple

from ...adapters.clock import SystemClock
from ...adapters.embedded.flusher import keep_flushed
from ...adapters.jobs import DramatiqJobs, open_broker, start_worker
from ...adapters.processes.garbage import DroppedRooms
from ...adapters.processes.heartbeat import Heartbeat
from ...application.backups.deleting import backed_up
from ...application.backups.taking import play_bytes
from ...application.gardens.service import GardenService
from ...application.gardens.store import GardenStore
from ...application.loose_blobs import keep_dropping_loose
from ...application.monitor import Monitor
from ...application.ports import Clock, RoomPorts, TransitionJobs
from ...application.rooms import guest_limits
from ...application.rooms.finder import RoomFinder
from ...application.rooms.gateways import RoomGateways
from ...application.rooms.guest_space import SHOW_TEXT_BYTES, GuestSpace
from ...application.rooms.manager import RoomManager
from ...application.rooms.ports import RoomEntry
from ...application.rooms.tickers import RoomTickers
from ...application.shows.room_show import RoomShow
from ...application.shows.shelf import Shelf
from ...application.shows.show_cache import ReadShow, ShowCache
from ...application.ticker.show_keeper import RoomBlobs
from ...application.ticker.ticker import Ticker
from ...application.transitions import submit_move
from ...application.web.gateway import Gateway, no_problems
from ...application.web.room_queries import RoomQueries
from ...application.web.secret_checker import SecretChecker
from ...application.web.socket_registry import ProcessSockets, SocketRegistry
from ...domain.game import Game
from ...domain.wire.base import Transition
from ...settings.content import Content, load_content
from ...settings.variables import Settings, game_of
from ...shows.files import read_show
from ..actors import declare_transition_actor
from .backends import Backend, stores_of
from .gardens import declare_garden_actor, open_gardens
from .watched_game import game_for_play

Role = Literal["web", "ticker", "worker"]
Loop = Callable[[], Coroutine[Any, Any, None]]


class Web(NamedTuple):
    """`owners` knows the server's secret, and no room's."""

    rooms: RoomManager
    owners: SecretChecker
    shelf: Shelf


@dataclass(frozen=True)
class Services:
    """`loops` run until they are cancelled."""

    web: Web | None
    loops: list[Loop]
    content: Content


def compose(
    settings: Settings,
    roles: frozenset[Role],
    backend: Backend,
    monitor: Monitor,
    control_token: str,
    heartbeat: Heartbeat,
) -> Services:
    """Call it on the event loop that will run the services."""
    content = load_content(settings.show)
    gardens = open_gardens(settings)
    # A broker and threads each, so that a garden never delays a transition.
    move_broker, garden_broker = open_broker(settings.redis_url), open_broker(settings.redis_url)

    async def submit(move: Transition, trace: str | None, room: str) -> None:
        await submit_move(move, trace, room, backend.claims, backend.room(room).queue, monitor)

    actor = declare_transition_actor(move_broker, submit)
    offer_gardens = declare_garden_actor(garden_broker, gardens, monitor)
    finder = RoomFinder(backend.directory, settings.moderator_secret or backend.secret)
    parts = _Parts(settings, backend, finder, content, gardens, monitor, SystemClock(), DroppedRooms())
    web = None
    loops: list[Loop] = [heartbeat.keep_beating]

    if "worker" in roles:
        start_worker(move_broker, threads=1, poll_ms=200)
        start_worker(garden_broker, threads=2, poll_ms=500)
    if "ticker" in roles:
        loops += _ticker_loops(parts, partial(DramatiqJobs, actor), heartbeat)
    if "web" in roles:
        web = _web(parts, offer_gardens, control_token)
        loops += [
            web.rooms.gateways.run,
            web.rooms.keep_expiring,
            web.rooms.keep_measuring,
            partial(keep_dropping_loose, backend.blobs, parts.clock),
        ]
    if settings.redis_url is None:
        loops.append(partial(keep_flushed, settings.folder))
    return Services(web, loops, content)


class _Parts(NamedTuple):
    settings: Settings
    backend: Backend
    finder: RoomFinder
    content: Content
    gardens: GardenStore
    monitor: Monitor
    clock: Clock
    dropped: DroppedRooms

    def of_room(self, entry: RoomEntry) -> tuple[RoomPorts, GardenStore, Monitor]:
        return self.backend.room(entry.code), self.gardens.of_room(entry.code), self.monitor.for_room(entry.traits)


def _for_guests(game: Game) -> Game:
    """A room's host can read its whole show, so a stranger gets the shipped one that the owner's is based on."""
    shipped = read_show(game.show.based_on, game.catalog.show).show
    return replace(game, show=shipped, tuning=guest_limits.limited(game.tuning))


def _ticker_loops(parts: _Parts, jobs_of: Callable[[str], TransitionJobs], heartbeat: Heartbeat) -> list[Loop]:
    game = replace(game_of(parts.content, parts.settings), random=SystemRandom())
    usual = game_for_play(game, parts.settings.policy, heartbeat.hangs)
    for_guests = _for_guests(usual)

    def open_ticker(entry: RoomEntry) -> Ticker:
        ports, gardens, monitor = parts.of_room(entry)

        async def on_epoch(wipes: int) -> int:
            return await asyncio.to_thread(gardens.enter_epoch, wipes)

        return Ticker(
            for_guests if entry.by_guest else usual,
            ports.lease,
            ports.store,
            ports.queue,
            RoomBlobs(parts.backend.blobs, entry.code),
            jobs_of(entry.code),
            parts.clock,
            monitor,
            on_epoch,
            entry.traits.name,
            tells_host_why=not entry.by_guest,
        )

    tickers = RoomTickers(parts.finder, parts.backend.awake, open_ticker, parts.dropped.note)
    return [tickers.run, tickers.fail_when_stuck]


def _web(parts: _Parts, offer_gardens: Callable[..., None], control_token: str) -> Web:
    settings, backend, finder, clock = parts.settings, parts.backend, parts.finder, parts.clock
    owners = SecretChecker([finder.server_secret, control_token], clock, backend.secret)
    sockets = ProcessSockets(settings.max_sockets, clock)
    space = GuestSpace(settings.guest_storage_mb * 1_000_000)
    game, shows = game_of(parts.content, parts.settings), ShowCache()
    usual = ReadShow.of(game.adapted_show, parts.content.originals)
    for_guests = ReadShow.of(_for_guests(game).adapted_show)

    def open_show(entry: RoomEntry, queries: RoomQueries) -> RoomShow:
        of_room = partial(RoomShow, queries, entry.code, backend.blobs, shows)
        return of_room(for_guests, clock, space.quota, SHOW_TEXT_BYTES) if entry.by_guest else of_room(usual, clock)

    def open_gateway(entry: RoomEntry) -> Gateway:
        ports, gardens, monitor = parts.of_room(entry)
        offer = partial(offer_gardens, room=entry.code)
        return Gateway(
            ports.queue,
            ports.feed,
            partial(GardenService, gardens, offer, monitor=monitor, rooms=lambda: sockets.rooms),
            partial(open_show, entry),
            owners.with_secret(entry.secret, partial(finder.secret_of, entry.code)),
            SocketRegistry(guest_limits.MOST_SOCKETS if entry.by_guest else sockets.most, sockets),
            clock,
            monitor,
            catalog=parts.content.catalog,
            problems=no_problems if entry.by_guest else backend.storage.problems,  # which name the server's files
            room=entry.traits,
        )

    gateways = RoomGateways(finder, open_gateway, clock, parts.dropped.note)
    stores = stores_of(settings, backend, parts.gardens)
    manager = RoomManager(
        backend.directory,
        gateways,
        partial(backed_up, stores, space.expired_bytes),
        partial(play_bytes, stores),
        clock,
        settings.max_rooms,
        settings.open_rooms,
        space,
    )
    return Web(manager, owners, Shelf(backend.blobs, parts.content.catalog.show))
