"""How often one caller may make each kind of call."""

from collections.abc import Hashable

from ..domain.engine.hooks.calls import RateGroup

RATES: dict[RateGroup, tuple[int, int]] = {"tap": (20, 40), "shoot": (20, 40), "move": (10, 20), "other": (10, 30)}
FORGET_MS = 10_000


class RateLimit:
    """A token bucket for each caller, kept as the one moment at which it will be full again."""

    def __init__(self, per_s: float, burst: int) -> None:
        self._step_ms = 1000 / per_s
        self._slack_ms = self._step_ms * (burst - 1)
        self._full_at: dict[Hashable, float] = {}
        self._older: dict[Hashable, float] = {}
        self._aged_at = 0.0
        self._forget_ms = max(FORGET_MS, self._slack_ms + self._step_ms)

    def allows(self, caller: Hashable, now_ms: float) -> bool:
        full_at = self._full_at.get(caller) or self._older.get(caller, now_ms)
        if full_at < now_ms:
            full_at = now_ms
        elif full_at - now_ms > self._slack_ms:
            return False
        self._full_at[caller] = full_at + self._step_ms
        return True

    def age(self, now_ms: float) -> None:
        """Call often. Callers that have been quiet for two generations are dropped, with no scan."""
        if now_ms - self._aged_at >= self._forget_ms:
            self._older, self._full_at, self._aged_at = self._full_at, {}, now_ms


def rate_limits() -> dict[RateGroup, RateLimit]:
    return {group: RateLimit(*rate) for group, rate in RATES.items()}
