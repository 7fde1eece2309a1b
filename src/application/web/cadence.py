"""How often a socket gets a frame: at once in a quiet room, and less often as sockets or traffic grow."""

BYTES_PER_S = 6700  # of a phone's 8,000; the rest is for its own replies
WINDOW_S = 0.5
PERIOD_S_PER_SOCKET = 0.00004
CROWDED_PERIOD_S = 0.125
LONGEST_PERIOD_S = 0.3
SNAPSHOT_BYTES = 3000  # a frame this large is a snapshot or a catching up, which no period would have made smaller


class Cadence:
    def __init__(self) -> None:
        self._traffic_period_s = 0.0
        self._window_began_s = 0.0
        self._frames = self._bytes = 0

    def period_s(self, sockets: int) -> float:
        return max(self._traffic_period_s, min(CROWDED_PERIOD_S, sockets * PERIOD_S_PER_SOCKET))

    def note(self, size: int, now_s: float) -> None:
        """Note a frame that everyone got. Longer periods hold the same counters in fewer frames."""
        self._frames += 1
        self._bytes += min(size, SNAPSHOT_BYTES)
        passed_s = now_s - self._window_began_s
        if passed_s < WINDOW_S and self._bytes < BYTES_PER_S * WINDOW_S:
            return
        load = self._bytes / max(passed_s, 0.001) / BYTES_PER_S
        if load > 1:
            self._traffic_period_s = min(LONGEST_PERIOD_S, self._bytes / self._frames / BYTES_PER_S)
        else:
            self._traffic_period_s *= load
        self._window_began_s, self._frames, self._bytes = now_s, 0, 0
