"""Who has a record in the room, and who may get one."""

from ..records import Player, Score
from ..room import Room
from ..wire.base import Refused
from ..wire.internal import OpenGarden


def check_door(room: Room, player: str | None) -> None:
    """A locked room serves only those who have registered."""
    if room.core.host.locked:
        record = room.players.get(player or "")
        if record is None or not record.name:
            raise Refused("room locked")


def has_space(room: Room) -> bool:
    return len(room.players) < room.tuning.max_players or bool(room.disposable)


def admit(room: Room, player: str) -> Player:
    """A player's record, made now if the room is neither locked nor full."""
    check_door(room, player)
    if player not in room.players and not has_space(room):
        raise Refused("room full")
    return room.players.get(player) or enrol(room, player)


def enrol(room: Room, player: str) -> Player:
    """Make a record, which needs `has_space`. A full room drops the oldest that nobody would miss."""
    if len(room.players) >= room.tuning.max_players:
        _forget(room, room.disposable.popitem(last=False)[0])
    room.core.arrivals += 1
    record = room.players[player] = Player(player, bot=room.online.get(player, False), number=room.core.arrivals)
    room.scores[player] = room.news.scores[player] = Score(player)
    room.news.forgotten.discard(player)
    room.disposable[player] = None
    room.save(record)
    return record


def open_garden(room: Room, player: str | None, _command: OpenGarden) -> None:
    if player is None:
        raise Refused("anonymous")
    if player in room.banned:
        raise Refused("banned")
    record = admit(room, player)
    record.has_garden = True
    room.disposable.pop(player, None)
    room.save(record)


def _forget(room: Room, player: str) -> None:
    room.named -= bool(room.players.pop(player).name)
    del room.scores[player]
    room.ranking.remove(player)
    room.news.players.pop(player, None)
    room.news.scores.pop(player, None)
    room.news.forgotten.add(player)
