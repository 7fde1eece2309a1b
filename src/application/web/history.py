"""The last few updates, from which any socket's next frame is made."""

from collections import deque
from itertools import islice

from ..messages import Update
from ..replies import to_json

KEPT = 1000
MOST_STORY_BYTES = 100_000  # past this a snapshot is the cheaper way to catch up


class History:
    def __init__(self) -> None:
        self._updates: deque[Update] = deque(maxlen=KEPT)
        self.last: Update | None = None
        self.seq = 0

    def add(self, update: Update) -> bool:
        """False if updates were missed, or the store went back, before this one."""
        follows = self.last is None or update.previous == self.last.stamp
        if not follows:
            self._updates.clear()
        self._updates.append(update)
        self.last, self.seq = update, update.seq
        return follows

    def events_since(self, seq: int) -> str | None:
        """All of the story and the latest of each counter, as JSON between commas. None if `seq` is too far back."""
        missed = self.seq - seq
        if not 0 <= missed <= len(self._updates):
            return None
        story: list[str] = []
        counters: dict[str, str] = {}
        clicks: dict[str, int] = {}
        total = 0
        for update in reversed(list(islice(reversed(self._updates), missed))):
            if update.restarts:
                counters, clicks = {}, {}
            story += update.story
            counters |= update.counters
            if update.clicks:
                clicks |= update.clicks
                total = update.total
        if sum(map(len, story)) > MOST_STORY_BYTES:
            return None
        if clicks:
            counters["Clicks"] = f'{{"type":"clicks","total":{total},"elements":{to_json(clicks)}}}'
        return ",".join([*story, *counters.values()])
