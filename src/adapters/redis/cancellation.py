"""On Python 3.11, redis-py forgets a cancellation that comes just as a command has been sent."""

import asyncio
from typing import Any


def keeping_cancellation(kind: Any) -> type:
    """Otherwise a loop that was told to stop would go on for ever. The cause is `asyncio.wait_for`, mended in 3.12."""

    class Cancellable(kind):  # type: ignore[misc]
        async def send_packed_command(self, *arguments: Any, **options: Any) -> None:
            task = asyncio.current_task()
            assert task
            asked = task.cancelling()
            await super().send_packed_command(*arguments, **options)
            if task.cancelling() > asked:
                await self.disconnect(nowait=True)  # or the next command would get this one's reply
                raise asyncio.CancelledError

    return Cancellable
