"""The machine's clocks."""

import time


class SystemClock:
    monotonic_s = staticmethod(time.monotonic)

    def unix_ms(self) -> int:
        return time.time_ns() // 1_000_000
