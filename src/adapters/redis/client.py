"""Reaching Redis, and the keys that the room has there."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from ...application.errors import StoreError

TIMEOUT_S = 2
PREFIX = "hellowin:"
ROOM, RECORDS, JOURNAL, LEASE, QUEUE, FEED = (
    PREFIX + name for name in ("room", "records", "journal", "lease", "queue", "feed")
)


def connect(url: str) -> Any:
    """A client from a URL never sends a command twice, as one from a host and port would."""
    pool = BlockingConnectionPool.from_url(url, socket_timeout=TIMEOUT_S, socket_connect_timeout=TIMEOUT_S, protocol=2)
    return Redis.from_pool(pool)


def connect_blocking(url: str) -> Any:
    """The same, for threads."""
    return redis.Redis.from_url(url, socket_timeout=TIMEOUT_S, socket_connect_timeout=TIMEOUT_S)


def lua(name: str) -> str:
    return files(__package__).joinpath("lua", f"{name}.lua").read_text()


@contextmanager
def store_errors(server: str = "Redis") -> Iterator[None]:
    try:
        yield
    except (redis.RedisError, OSError) as error:
        raise StoreError(f"{server}: {str(error) or type(error).__name__}") from error
