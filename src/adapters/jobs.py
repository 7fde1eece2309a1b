"""dramatiq's brokers, and transitions as its messages."""

import asyncio
from collections.abc import Sequence

import dramatiq
import msgspec
from dramatiq.brokers.stub import StubBroker

from ..domain.wire.base import Transition

TRANSITIONS = "transitions"


def open_broker(redis_url: str | None) -> dramatiq.Broker:
    """With no middleware, so with no retries: whoever wants a job done offers it until it is."""
    if redis_url is None:
        return StubBroker(middleware=[])
    from .redis.broker import BoundedBroker  # redis-py is slow to import

    return BoundedBroker(redis_url)


def start_worker(broker: dramatiq.Broker, *, threads: int, poll_ms: int) -> None:
    """Its threads end with the process: a job that is cut short is offered again."""
    broker.delay_queues.clear()  # nothing is ever delayed, and polling for it would double an idle room's cost
    # The in-memory broker wakes a worker at once, however long it waits.
    timeout_ms = 5000 if isinstance(broker, StubBroker) else poll_ms
    dramatiq.Worker(broker, worker_timeout=timeout_ms, worker_threads=threads).start()


class DramatiqJobs:
    def __init__(self, actor: "dramatiq.Actor[..., None]", room: str) -> None:
        self._actor = actor
        self._room = room

    async def offer(self, moves: Sequence[tuple[Transition, str | None]]) -> None:
        await asyncio.to_thread(self._send, moves)

    def _send(self, moves: Sequence[tuple[Transition, str | None]]) -> None:
        for move, trace in moves:
            self._actor.send(msgspec.to_builtins(move), trace, self._room)
