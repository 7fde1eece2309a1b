"""How many wrong guesses at a short secret the whole server allows."""

from ..ports import Clock

GUESSES_AT_ONCE = 10
GUESS_EVERY_S = 10


class GuessLimit:
    """Each web process keeps a copy, and hears of the others' wrong guesses through the room's feed.

    The copies can overspend before they hear of each other. They then wait that much longer, so the rate holds.
    """

    def __init__(self, clock: Clock) -> None:
        self._now_s = clock.monotonic_s
        self._paid_off_at_s = 0.0
        self.unreported = 0  # made here, and not yet in a batch

    @property
    def is_spent(self) -> bool:
        return self._paid_off_at_s - self._now_s() > (GUESSES_AT_ONCE - 1) * GUESS_EVERY_S

    def spend_here(self) -> None:
        self.unreported += 1
        self.spend(1)

    def spend(self, guesses: int) -> None:
        self._paid_off_at_s = max(self._paid_off_at_s, self._now_s()) + guesses * GUESS_EVERY_S
