"""Reaching Redis, and the keys that the room has there."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import redis
from redis.asyncio import BlockingConnectionPool, Redis

from ...application.errors import StartupError, StoreError

TIMEOUT_S = 2
PREFIX = "hellowin:"
ROOM, RECORDS, JOURNAL, LEASE, QUEUE, FEED = (
    PREFIX + name for name in ("room", "records", "journal", "lease", "queue", "feed")
)


def connect(url: str) -> Any:
    """A client from a URL never sends a command twice, as one from a host and port would. Raises `StartupError`."""
    return Redis.from_pool(_pool(BlockingConnectionPool, url, protocol=2))


def connect_blocking(url: str) -> Any:
    """The same, for threads."""
    return redis.Redis.from_pool(_pool(redis.ConnectionPool, url))


def _pool(kind: Any, url: str, **options: object) -> Any:
    try:
        pool = kind.from_url(url, socket_timeout=TIMEOUT_S, socket_connect_timeout=TIMEOUT_S, **options)
        pool.connection_kwargs["decode_responses"] = False  # a URL shared with another program may ask for text
        pool.connection_class(**pool.connection_kwargs)  # dials nothing, and fails on an unknown option
    except (ValueError, TypeError):
        # The parser's own message can quote a part of the password.
        raise StartupError(
            "A Redis address is a redis://, rediss:// (TLS) or unix:// URL, with only redis-py's options after `?`."
        ) from None
    return pool


def lua(name: str) -> str:
    return files(__package__).joinpath("lua", f"{name}.lua").read_text()


@contextmanager
def store_errors(server: str = "Redis") -> Iterator[None]:
    try:
        yield
    except (redis.RedisError, OSError) as error:
        raise StoreError(f"{server}: {str(error) or type(error).__name__}") from error
