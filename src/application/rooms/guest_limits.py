"""The limits on a room that a guest has made."""

from msgspec.structs import replace

from ...domain.tuning import Tuning

MOST_PLAYERS = 200
MOST_BOTS = 20
MOST_SOCKETS = 300
UNUSED_HOURS = 24


def limited(tuning: Tuning) -> Tuning:
    return replace(tuning, max_players=min(tuning.max_players, MOST_PLAYERS), max_bots=min(tuning.max_bots, MOST_BOTS))
