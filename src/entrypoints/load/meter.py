"""One crew's stopwatch and notebook."""

import math
import time

from ...client import Event, Reply, events
from .tally import Second, Tally

_SHOWN_TO_OTHERS = ("shoot", "drink", "roll", "emote", "cure")  # at once or never; walks may rightly come late


class Meter:
    """Times are seconds since play began, on a clock that all processes of one machine share."""

    def __init__(self) -> None:
        self.tally = Tally()
        self.start = math.inf
        self.waiting = 0
        self._last_due: dict[tuple[str, str | None], float] = {}

    def now(self) -> float:
        """Negative until play begins."""
        return time.monotonic() - self.start

    def second(self, at: float) -> Second:
        return self.tally.seconds[int(at)]

    def hand_over(self) -> Tally:
        """What has been noted since the last time."""
        tally, self.tally = self.tally, Tally()
        return tally

    def sent(self, player: str, method: str, due: float) -> None:
        self.waiting += 1
        if method in _SHOWN_TO_OTHERS:
            self._last_due[method, player] = due

    def answered(self, method: str, due: float, round_: int, reply: Reply) -> None:
        self.waiting -= 1
        second = self.second(due)
        second.calls += 1
        if reply.error != "offline":
            second.replies.add((self.now() - due) * 1000)
        if reply.error:
            second.refused[reply.error] += 1
        elif method == "click" and reply.fields.get("counted", True):
            self.tally.clicks[round_].append(due)

    def held_up(self, since: float, period_s: float) -> None:
        """Count the turns that a bot missed while it waited for a reply, or a stall would weigh as one slow call."""
        now = self.now()
        for missed in range(1, int((now - since) / period_s) + 1):
            due = since + missed * period_s
            self.second(due).replies.add((now - due) * 1000)

    def saw(self, watcher: str, event: Event) -> None:
        """Time an event against its player's latest call of that kind."""
        match event:
            case events.FlyerShot():
                method, player = "shoot", event.player
            case events.Cured():
                method, player = "cure", event.by
            case events.Drank() | events.Rolled() | events.Emoted():
                method, player = str(event.__struct_config__.tag), event.walker
            case _:
                return
        due = self._last_due.pop((method, player), None)
        if due is not None and player != watcher:
            self.second(due).seen.add((self.now() - due) * 1000)
