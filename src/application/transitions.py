"""The worker's part in a transition: drop duplicates, and submit the move. The domain's guard has the last word."""

from ..domain.wire.base import Transition
from .messages import Batch, Call
from .monitor import Monitor
from .ports import Claims, CommandQueue


async def submit_move(
    move: Transition, trace: str | None, room: str, claims: Claims, queue: CommandQueue, monitor: Monitor
) -> None:
    """Nothing is retried here: the ticker offers a move again for as long as it stays due."""
    claimed = await claims.claim(f"{room}:{move.key}")
    trace = monitor.job_taken(move, trace, duplicate=not claimed)
    if claimed:
        await queue.push(Batch("worker", 0, [Call(None, move)], trace=trace))
