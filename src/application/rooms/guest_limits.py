"""The limits on a room that a guest has made."""

from msgspec.structs import asdict, replace

from ...domain.tuning import Tuning

MOST_PLAYERS = 200
MOST_BOTS = 20
MOST_SOCKETS = 300
UNUSED_HOURS = 24


def limited(tuning: Tuning) -> Tuning:
    """It keeps the owner's numbers. Settings that hold words may be the owner's secrets, so they are as they ship."""
    words = {name: usual for name, usual in asdict(Tuning()).items() if _is_words(usual)}
    players, bots = min(tuning.max_players, MOST_PLAYERS), min(tuning.max_bots, MOST_BOTS)
    return replace(tuning, max_players=players, max_bots=bots, **words)


def _is_words(value: object) -> bool:
    return any(map(_is_words, value)) if isinstance(value, tuple) else isinstance(value, str)
