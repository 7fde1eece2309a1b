"""The lease and the claims, as keys that expire."""

from typing import Any

from ...application.ports import CLAIM_MS, LEASE_MS, SEIZED, SEIZED_MS
from .client import LEASE, PREFIX, keys_of, lua, store_errors


class RedisLease:
    def __init__(self, redis: Any, room: str) -> None:
        self._redis = redis
        self._keys = keys_of(room, LEASE)
        self._hold = redis.register_script(lua("hold"))
        self._release = redis.register_script(lua("release"))

    async def hold(self, token: str) -> bool:
        with store_errors():
            return bool(await self._hold(self._keys, [token, LEASE_MS]))

    async def release(self, token: str) -> None:
        with store_errors():
            await self._release(self._keys, [token])

    async def seize(self) -> None:
        with store_errors():
            await self._redis.set(*self._keys, SEIZED, px=SEIZED_MS)

    async def is_seized(self) -> bool:
        with store_errors():
            return bool(await self._redis.get(*self._keys) == SEIZED.encode())


class RedisClaims:
    def __init__(self, redis: Any) -> None:
        self._redis = redis

    async def claim(self, key: str) -> bool:
        with store_errors():
            return bool(await self._redis.set(f"{PREFIX}claim:{key}", "", nx=True, px=CLAIM_MS))
