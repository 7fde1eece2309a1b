"""The composition root: the one place where use cases meet adapters."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from random import SystemRandom
from typing import Any, Literal

from ..adapters.clock import SystemClock
from ..adapters.embedded.flusher import keep_flushed
from ..adapters.jobs import DramatiqJobs, open_broker, start_worker
from ..application.gardens.service import GardenService
from ..application.gardens.store import GardenStore
from ..application.monitor import Monitor
from ..application.ticker.ticker import Ticker
from ..application.transitions import submit_move
from ..application.web.gateway import Gateway
from ..domain.game import Game
from .actors import declare_transition_actor
from .backends import Backend
from .content import Content, load_content, plugin_guard
from .gardens import declare_garden_actor, open_garden_store
from .guarded_policy import load_for_play
from .heartbeat import Heartbeat
from .settings import Settings

Role = Literal["web", "ticker", "worker"]
Loop = Callable[[], Coroutine[Any, Any, None]]


@dataclass(frozen=True)
class Services:
    """`loops` run until they are cancelled."""

    gateway: Gateway | None
    loops: list[Loop]
    content: Content


def open_gardens(settings: Settings) -> GardenStore:
    return open_garden_store(settings.folder, settings.garden_redis_urls, settings.redis_url)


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
    clock, gardens = SystemClock(), open_gardens(settings)
    # A broker and threads each, so that a garden never delays a transition.
    move_broker, garden_broker = open_broker(settings.redis_url), open_broker(settings.redis_url)
    submit = partial(submit_move, claims=backend.claims, queue=backend.queue, monitor=monitor)
    jobs = DramatiqJobs(declare_transition_actor(move_broker, submit))
    offer_gardens = declare_garden_actor(garden_broker, gardens, monitor)
    gateway = None
    loops: list[Loop] = [heartbeat.keep_beating]

    if "worker" in roles:
        start_worker(move_broker, threads=1, poll_ms=200)
        start_worker(garden_broker, threads=2, poll_ms=500)
    if "ticker" in roles:
        policy, guard = load_for_play(settings.policy, heartbeat)
        game = Game(content.show.show, settings.tuning, policy, SystemRandom(), content.catalog, guard, plugin_guard)

        async def on_epoch(wipes: int) -> int:
            return await asyncio.to_thread(gardens.enter_epoch, wipes)

        ticker = Ticker(game, backend.lease, backend.store, backend.queue, jobs, clock, monitor, on_epoch)
        loops += [ticker.run, ticker.fail_when_stuck]
    if "web" in roles:
        gateway = Gateway(
            backend.queue,
            backend.feed,
            partial(GardenService, gardens, offer_gardens, monitor=monitor),
            [settings.moderator_secret or backend.secret, control_token],
            settings.max_sockets,
            clock,
            monitor,
            problems=backend.storage.problems,
            pass_key=backend.secret,
            catalog=content.catalog,
        )
        loops.append(gateway.run)
    if settings.redis_url is None:
        loops.append(partial(keep_flushed, settings.folder))
    return Services(gateway, loops, content)
