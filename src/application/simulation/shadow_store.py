"""What a real store would hold, fed only from what the room says has changed."""

from random import Random

from msgspec import msgpack

from ...domain import engine
from ...domain.news import News
from ...domain.records import Core, Player, Score
from ...domain.room import Room
from .plan import require

_encode = msgpack.Encoder().encode


class ShadowStore:
    def __init__(self) -> None:
        self._core = b""
        self._players: dict[str, bytes] = {}
        self._scores: dict[str, bytes] = {}

    def commit(self, core: Core, news: News) -> None:
        self._core = _encode(core)
        for player in news.forgotten:
            self._players.pop(player, None)
            self._scores.pop(player, None)
        self._players.update(zip(news.players, map(_encode, news.players.values()), strict=True))
        self._scores.update(zip(news.scores, map(_encode, news.scores.values()), strict=True))

    def check_reload(self, room: Room) -> None:
        """A room opened from the store must equal this one, which has just been committed."""
        loaded = engine.open_room(
            room.tuning,
            room.policy,
            Random(0),
            room.now,
            msgpack.decode(self._core, type=Core),
            [msgpack.decode(player, type=Player) for player in self._players.values()],
            [msgpack.decode(score, type=Score) for score in self._scores.values()],
        )
        for name in ("core", "players", "scores", "present", "people", "named", "limits", "goal", "due"):
            require(getattr(loaded, name) == getattr(room, name), f"stored state reloads equal, but `{name}` differs")


def fingerprint(room: Room, player: str) -> object:
    """All that one player's command could change without leaving news, and how much news there is."""
    news = room.news
    return (
        _encode((room.core, room.players.get(player), room.scores.get(player), news.clicks)),
        [len(part) for part in (news.events, news.personal, news.players, news.scores, room.players, room.errands)],
        room.random.getstate(),
    )
