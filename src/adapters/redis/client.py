"""Reaching Redis, and the keys that a room has there."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Any

import redis
import redis.asyncio

from ...application.errors import StartupError, StoreError
from ...application.rooms.traits import traits_of
from .failover import following_failover
from .timeouts import timing_out

TIMEOUT_S = 2
PREFIX = "hellowin:"
ROOM, RECORDS, JOURNAL, LEASE, QUEUE, FEED, NOTICE = (
    PREFIX + name for name in ("room", "records", "journal", "lease", "queue", "feed", "notice")
)
BLOBS, LOOSE, PERSONAL = (PREFIX + name for name in ("blobs", "loose", "personal"))
WITH_LOOSE, PEAKS, SHELF = (PREFIX + name for name in ("with-loose", "peaks", "shelf"))
DIRECTORY, EXPIRING, AWAKE, WAKES, TICKERS = (
    PREFIX + name for name in ("directory", "expiring", "awake", "wakes", "tickers")
)

# What a URL may choose: where Redis is, how to sign in, and how to keep the line open.
CHOSEN_BY_URL = re.compile(
    "connection_class|host|port|path|db|username|password|client_name|ssl_.*|socket_keepalive|health_check_interval"
)
# A URL that is shared with another program may ask for these. The adapter relies on its own values.
IGNORED_IN_URL = re.compile(
    "protocol|(legacy|decode)_responses|encoding.*|retry.*|.*timeout|socket_read_size|max_connections|lib_.*"
)
OWN_OPTIONS = {"protocol": 2, "socket_timeout": TIMEOUT_S, "socket_connect_timeout": TIMEOUT_S}
CLUSTER_ERRORS = (redis.exceptions.AskError, redis.exceptions.ClusterCrossSlotError, redis.exceptions.ClusterDownError)


def keys_of(room: str, *keys: str) -> list[str]:
    """They follow the room's path: `hellowin:room` at `/`, and `hellowin:r:K7PD29:room` at `/r/K7PD29/`."""
    prefix = PREFIX + f"{traits_of(room).path}/".replace("/", ":").removeprefix(":")
    return [key.replace(PREFIX, prefix, 1) for key in keys]


def connect(url: str) -> Any:
    """A client on a pool never sends a command twice, as one from a host and port would. Raises `StartupError`."""
    options = _options(redis.asyncio.connection, url)
    options["connection_class"] = timing_out(options["connection_class"], options["socket_timeout"])
    options["socket_timeout"] = None
    return redis.asyncio.Redis.from_pool(redis.asyncio.BlockingConnectionPool(**options))


def connect_blocking(url: str) -> Any:
    """The same, for threads."""
    return redis.Redis.from_pool(redis.ConnectionPool(**_options(redis.connection, url)))


def address_of(client: Any) -> str:
    """With no password. It is rebuilt from the parsed parts, since a password can also stand in the query."""
    parts = client.get_connection_kwargs()
    db = parts.get("db", 0)
    if "path" in parts:
        return f"unix://{parts['path']}?db={db}"
    secure = issubclass(client.connection_pool.connection_class, (redis.SSLConnection, redis.asyncio.SSLConnection))
    host = parts.get("host", "localhost")
    return f"redis{'s' * secure}://{f'[{host}]' if ':' in host else host}:{parts.get('port', 6379)}/{db}"


def _options(connections: ModuleType, url: str) -> dict[str, Any]:
    try:
        options = {name: it for name, it in connections.parse_url(url).items() if not IGNORED_IN_URL.fullmatch(name)}
        if not all(map(CHOSEN_BY_URL.fullmatch, options)):
            raise ValueError
        kind = options.pop("connection_class", connections.Connection)
        kind(**options)  # dials nothing, and fails on an option that this kind of address does not take
    except (ValueError, TypeError, redis.RedisError):
        # The parser's own message can quote a part of the password.
        raise StartupError(
            "A Redis address is a redis://, rediss:// (TLS) or unix:// URL, with only redis-py's options after `?`."
        ) from None
    return options | OWN_OPTIONS | {"connection_class": following_failover(kind)}


@cache
def lua(name: str) -> str:
    return files(__package__).joinpath("lua", f"{name}.lua").read_text()


@contextmanager
def store_errors(server: str = "Redis") -> Iterator[None]:
    try:
        yield
    except (redis.RedisError, OSError) as error:
        raise StoreError(f"{server}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    if isinstance(error, CLUSTER_ERRORS) or "cluster mode" in str(error):
        return "it is a Redis Cluster, which Hellowin cannot use. Name a single Redis, with or without replicas"
    if isinstance(error, redis.OutOfMemoryError):
        return "it is out of memory. Raise its `maxmemory`, or delete what else it holds"
    if isinstance(error, redis.ReadOnlyError):
        return "it is a read-only replica. Point its address at the primary"
    return str(error) or type(error).__name__
