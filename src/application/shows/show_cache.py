"""The shows that this web process has read lately. Rooms with the same show share it."""

from collections import OrderedDict
from dataclasses import dataclass, field

from ...domain.engine.story.show import Show
from ...shows.files import with_words
from ...shows.picture_fields import Originals
from ...shows.words import WordedShow

MOST_BYTES = 8_000_000  # as stored
SHIPPED_WORDS_BYTES = 50_000  # which each show has beside its own


@dataclass(eq=False)
class ReadShow:
    """It is compared by identity, so whatever is made from it can be kept by a weak key for as long as it is."""

    worded: WordedShow
    originals: Originals = field(default_factory=dict)  # the pictures of the server's own show

    @classmethod
    def of(cls, show: Show, originals: Originals | None = None) -> "ReadShow":
        return cls(with_words(show), originals or {})


class ShowCache:
    def __init__(self) -> None:
        self._shows: OrderedDict[str, tuple[ReadShow, int]] = OrderedDict()

    def get(self, blob: str) -> ReadShow | None:
        if blob not in self._shows:
            return None
        self._shows.move_to_end(blob)
        return self._shows[blob][0]

    def keep(self, blob: str, show: ReadShow, stored_bytes: int) -> None:
        self._shows[blob] = show, stored_bytes + SHIPPED_WORDS_BYTES
        while len(self._shows) > 1 and sum(size for _, size in self._shows.values()) > MOST_BYTES:
            self._shows.popitem(last=False)
