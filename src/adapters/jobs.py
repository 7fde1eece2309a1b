"""dramatiq's brokers, and transitions as its messages."""

import asyncio
from collections.abc import Sequence

import dramatiq
import msgspec
from dramatiq.brokers.redis import RedisBroker
from dramatiq.brokers.stub import StubBroker
from dramatiq.errors import BrokerConnectionError
from redis import Redis

from ..application.errors import StoreError
from ..domain.wire.internal import Transition
from .redis.client import PREFIX, TIMEOUT_S, store_errors

TRANSITIONS = "transitions"
MOST_WAITING = 200


class BoundedBroker(RedisBroker):
    """A full queue is emptied, along with what dead workers took from it. Whatever is still wanted is offered again."""

    def enqueue(self, message: "dramatiq.Message[None]", *, delay: int | None = None) -> "dramatiq.Message[None]":
        if self.do_qsize(message.queue_name) >= MOST_WAITING:
            self.flush(message.queue_name)
        return super().enqueue(message, delay=delay)


def open_broker(redis_url: str | None) -> dramatiq.Broker:
    """With no middleware, so with no retries: whoever wants a job done offers it until it is."""
    if redis_url is None:
        return StubBroker(middleware=[])
    client = Redis.from_url(redis_url, socket_timeout=TIMEOUT_S, socket_connect_timeout=TIMEOUT_S)
    return BoundedBroker(client=client, middleware=[], namespace=f"{PREFIX}jobs", dead_message_ttl=60_000)  # type: ignore[no-untyped-call]


def start_worker(broker: dramatiq.Broker, *, threads: int, poll_ms: int) -> None:
    """Its threads end with the process: a job that is cut short is offered again."""
    broker.delay_queues.clear()  # nothing is ever delayed, and polling for it would double an idle room's cost
    # The in-memory broker wakes a worker at once, however long it waits.
    timeout_ms = poll_ms if isinstance(broker, RedisBroker) else 5000
    dramatiq.Worker(broker, worker_timeout=timeout_ms, worker_threads=threads).start()


class DramatiqJobs:
    def __init__(self, actor: "dramatiq.Actor[..., None]") -> None:
        self._actor = actor

    async def offer(self, moves: Sequence[tuple[Transition, str | None]]) -> None:
        await asyncio.to_thread(self._send, moves)

    def _send(self, moves: Sequence[tuple[Transition, str | None]]) -> None:
        try:
            with store_errors():
                for move, trace in moves:
                    self._actor.send(msgspec.to_builtins(move), trace)
        except BrokerConnectionError as error:
            raise StoreError(f"the job broker: {error}") from error
