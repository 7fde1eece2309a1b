"""How often a socket gets a frame: at once in a quiet room, and less often as sockets or traffic grow."""

from ..traffic import (
    BYTES_PER_S,
    LEAST_REPEATED_BYTES,
    LONGEST_HOLD_S,
    MOST_DEBT,
    MOST_OWN_BYTES_PER_S,
    SNAPSHOT_BYTES,
)

PERIOD_S_PER_SOCKET, LONGEST_PERIOD_S = 0.00004, 0.121
CROWD_PERIOD_S, CROWD_PERIOD_S_PER_SOCKET = 0.075, 0.0000055
GATHER_S_PER_SOCKET, LONGEST_GATHER_S = 0.000004, 0.018
SOCKETS_PER_ROOM = 16  # what another room's commits count for in the period
MEMORY = 0.1  # the latest frame's weight in an average


def period_s(sockets: int) -> float:
    """The least time that a pass over every socket takes, since each frame costs CPU.

    In a crowd it grows slowly, so that a process with CPU to spare leaves time for a ticker that other processes share.
    """
    return min(sockets * PERIOD_S_PER_SOCKET, CROWD_PERIOD_S + sockets * CROWD_PERIOD_S_PER_SOCKET, LONGEST_PERIOD_S)


def gather_s(own: int, in_process: int, rooms: int) -> float:
    """How long a room's calls gather into one batch, which costs a commit and a frame for each of its `own` sockets.

    Among other rooms it waits out their part of the period here, so its frames then leave with no further delay.
    """
    for_others_s = period_s(in_process + SOCKETS_PER_ROOM * max(0, rooms - 1)) - period_s(own)
    return min(LONGEST_GATHER_S, own * GATHER_S_PER_SOCKET) + for_others_s


class Cadence:
    """Every frame repeats a wrapper and the counters that merge, so fewer frames save those bytes and no others.

    Frames are spaced so that those bytes fit in what is spare, which shrinks as the budget is overdrawn. The wait comes
    after a frame's first event, not after the last frame: that sends the fewest frames for a given worst delay.
    """

    def __init__(self) -> None:
        self._shared_per_s = BYTES_PER_S
        self._debt = 0.0
        self._repeated = 0.0
        self._noted_s = 0.0
        self._usual_gap_s = 0.0

    def hold_s(self, now_s: float) -> float:
        """How long news that came just now should wait for more. After a lull it need not."""
        spare_per_s = self._shared_per_s * (1 - (self._debt / MOST_DEBT) ** 2)
        spacing_s = min(LONGEST_HOLD_S, self._repeated / max(spare_per_s, 1))
        return max(0, spacing_s - self._usual_gap_s) if now_s - self._noted_s < spacing_s else 0

    def set_aside(self, own_per_s: int) -> None:
        """Leave room for what the busiest phone gets that others do not."""
        self._shared_per_s = BYTES_PER_S - min(own_per_s, MOST_OWN_BYTES_PER_S)

    def note(self, size: int, repeated: int, held_s: float, now_s: float) -> None:
        """Note a frame that everyone got, `repeated` of whose `size` bytes were of that kind."""
        passed_s, self._noted_s = now_s - self._noted_s, now_s
        unpaid = max(0, self._debt - passed_s * self._shared_per_s)
        self._debt = min(MOST_DEBT * 2, unpaid + repeated + min(size - repeated, SNAPSHOT_BYTES))
        self._repeated += (max(repeated, LEAST_REPEATED_BYTES) - self._repeated) * MEMORY
        self._usual_gap_s += (min(passed_s - held_s, LONGEST_HOLD_S) - self._usual_gap_s) * MEMORY
