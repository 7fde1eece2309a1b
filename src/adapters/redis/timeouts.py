"""Time limits for a connection, in place of redis-py's `socket_timeout`.

On Python 3.11 that starts a task for each command, which delays it, and forgets a cancellation that comes just as the
command has been sent. A loop that was told to stop would then go on for ever.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any

import redis


def timing_out(kind: Any, limit_s: float) -> type:
    """redis-py drops a connection whose send or read is cancelled, so a late reply reaches no other command."""

    async def in_time(step: Awaitable[Any]) -> Any:
        try:
            async with asyncio.timeout(limit_s):
                return await step
        except TimeoutError:
            raise redis.TimeoutError(f"it did not answer within {limit_s} seconds") from None

    class Timed(kind):  # type: ignore[misc]
        async def send_packed_command(self, *arguments: Any, **options: Any) -> None:
            await in_time(super().send_packed_command(*arguments, **options))

        async def read_response(self, *arguments: Any, **options: Any) -> Any:
            return await in_time(super().read_response(*arguments, **options))

    return Timed
