"""dramatiq's broker on Redis, with a bound on each queue."""

import dramatiq
from dramatiq.brokers.redis import RedisBroker

from .client import PREFIX, connect_blocking, store_errors

MOST_WAITING = 200


class BoundedBroker(RedisBroker):
    """A full queue is emptied, along with what dead workers took from it. Whatever is still wanted is offered again."""

    def __init__(self, url: str) -> None:
        client = connect_blocking(url)
        super().__init__(client=client, middleware=[], namespace=f"{PREFIX}jobs", dead_message_ttl=60_000)  # type: ignore[no-untyped-call]

    def enqueue(self, message: "dramatiq.Message[None]", *, delay: int | None = None) -> "dramatiq.Message[None]":
        with store_errors():
            if self.do_qsize(message.queue_name) >= MOST_WAITING:
                self.flush(message.queue_name)
            return super().enqueue(message, delay=delay)
