"""What is said on stderr while a run goes on."""

import sys
import time

import click

from ..run import LoadRun

PROGRESS_S = 1


class ProgressLine:
    """A line a second, about the last second whose replies should all be in."""

    def __init__(self) -> None:
        self._next_at = time.perf_counter() + PROGRESS_S
        self._in_place = sys.stderr.isatty()

    def show(self, run: LoadRun) -> None:
        now = time.perf_counter()
        if now >= self._next_at:
            self._next_at = now + PROGRESS_S
            line = _line(run, now)
            click.echo(f"\r\x1b[K{line}" if self._in_place else line, nl=not self._in_place, err=True)

    def clear(self) -> None:
        if self._in_place:
            click.echo("\r\x1b[K", nl=False, err=True)


def _line(run: LoadRun, now: float) -> str:
    plan, measured = run.plan, run.measured
    at = -1 if run.began_at is None else int(now - run.began_at)
    if at < 2:
        return f"{measured.joined:,} of {plan.players:,} players joined"
    if at > plan.shape.length_s or run.interrupted:
        return "waiting for the last replies"
    second = measured.seconds[at - 2]
    calls = second.all_methods()
    replies = f"p99 {calls.replies.percentile(99):.0f} ms" if calls.replies else "no replies"
    return (
        f"{at}/{plan.shape.length_s:g} s  {second.scene}  {sum(second.players.values()):,} players"
        f"  {calls.calls:,} calls/s  {replies}  {calls.refused.total():,} refused  {measured.drops.total():,} drops"
    )
