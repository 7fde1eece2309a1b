"""The text of a frame."""

from .history import Missed, PlacedEvent


class SharedFrame:
    """For all sockets that have missed the same events. `text` is empty if there are none.

    `repeated_bytes` of it would cost the same in a later, fuller frame.
    """

    __slots__ = ("_bare", "_missed", "_opening", "repeated_bytes", "text")

    def __init__(self, seq: int, missed: Missed) -> None:
        self._missed = missed
        self._bare = f'{{"seq":{seq}'
        events = missed.in_order()
        self._opening = self._open(events)
        self.text = events and f"{self._opening}}}"
        self.repeated_bytes = len(self.text) - len(events) + missed.merged_bytes

    def with_own(self, events: list[PlacedEvent] | None, replies: list[str] | None) -> str:
        """With one socket's personal events and replies."""
        opening = self._open(self._missed.in_order(events)) if events else self._opening
        return f'{opening},"replies":[{",".join(replies)}]}}' if replies else f"{opening}}}"

    def _open(self, events: str) -> str:
        return f'{self._bare},"events":[{events}]' if events else self._bare
