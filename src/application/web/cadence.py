"""How often a socket gets a frame: at once in a quiet room, and less often as sockets or traffic grow."""

import math

BYTES_PER_S = 7000  # of a phone's 8,000; the rest is for its own replies
PERIOD_S_PER_SOCKET = 0.00004
CROWDED_PERIOD_S = 0.125
LONGEST_PERIOD_S = 0.3
MEMORY_S = 2
REPAY_S = 6
LEAST_SHARE = 0.4  # of the budget, for the part of a frame that every frame repeats
FREE_DEBT, HIGH_DEBT, MOST_DEBT, DOUBLING_DEBT = 500, 5500, 8500, 600
SNAPSHOT_BYTES = 3000  # more is a snapshot or a catching up, which no period would have made smaller


class Cadence:
    """Every frame repeats a wrapper and the click counts, so fewer frames save those bytes and no others.

    The period is the one at which they fit in what the other events leave of the budget. It applies only while the
    budget is overdrawn, and stretches further if the debt keeps growing.
    """

    def __init__(self) -> None:
        self._debt = 0.0
        self._other_per_s = 0.0
        self._noted_s = 0.0
        self._traffic_period_s = 0.0

    def period_s(self, sockets: int) -> float:
        return max(self._traffic_period_s, min(CROWDED_PERIOD_S, sockets * PERIOD_S_PER_SOCKET))

    def note(self, frame: str, now_s: float) -> None:
        """Note a frame that everyone got."""
        passed_s, self._noted_s = now_s - self._noted_s, now_s
        clicks_at = frame.rfind('{"type":"clicks"')  # the last event of a frame that has it
        other = (len(frame) - len("]}") if clicks_at < 0 else clicks_at) - frame.index("[") - 1
        repeated, other = len(frame) - other, min(other, SNAPSHOT_BYTES)
        self._other_per_s = self._other_per_s * math.exp(-passed_s / MEMORY_S) + other / MEMORY_S
        self._debt = min(MOST_DEBT, max(0, self._debt - passed_s * BYTES_PER_S) + repeated + other)

        spare_per_s = BYTES_PER_S - self._other_per_s - self._debt / REPAY_S
        fitting_s = repeated / max(spare_per_s, BYTES_PER_S * LEAST_SHARE)
        stretch = 2 ** (max(0, self._debt - HIGH_DEBT) / DOUBLING_DEBT)
        self._traffic_period_s = min(LONGEST_PERIOD_S, fitting_s * stretch) if self._debt > FREE_DEBT else 0
