"""Who has a record in the room, who may get one, and under which name."""

from ...names.rules import marked, skeleton
from ...wire.base import Refused
from ..hooks.hooks import Hooks
from ..records import Player, Score
from ..room import Room

BOT = "bot-"  # no id that is derived from a guest's secret begins so


def bot_id(number: int) -> str:
    """For the bots that the moderator asks for."""
    return f"{BOT}{number}"


def is_shut_out(room: Room, player: str | None) -> bool:
    """A locked room serves only those who have registered, and those whom the moderator has let in or asked for."""
    if not room.record.host.locked or (player or "").startswith(BOT):
        return False
    record = room.players.get(player or "")
    return record is None or not (record.name or record.admitted)


def check_door(room: Room, player: str | None) -> None:
    if room.record.host.locked and is_shut_out(room, player):
        raise Refused("room locked")


def has_space(room: Room, *, for_guest: bool = False) -> bool:
    """A guest who registers also takes the place of a nameless visitor, whose belongings stay where they are."""
    return len(room.players) < room.tuning.max_players or bool(room.disposable or (for_guest and room.displaceable))


def admit(room: Room, player: str, *, as_guest: bool = False) -> Player:
    """A player's record, made now if the room is not full."""
    if player not in room.players and not has_space(room, for_guest=as_guest):
        raise Refused("room full")
    return room.players.get(player) or enrol(room, player)


def enrol(room: Room, player: str) -> Player:
    """Make a record, which needs `has_space`. A full room drops the oldest that nobody would miss."""
    if not isinstance(player, str):
        raise TypeError(f"a player is named by their id, not by {player!r}")
    if len(room.players) >= room.tuning.max_players:
        forget(room, (room.disposable or room.displaceable).popitem(last=False)[0])
    room.record.arrivals += 1
    record = room.players[player] = Player(player, bot=room.online.get(player, False), number=room.record.arrivals)
    room.scores[player] = room.delta.scores[player] = Score(player)
    room.delta.forgotten.discard(player)
    room.note_if_droppable(record)
    room.save(record)
    return record


def free_name(room: Room, player: Player, name: str) -> str:
    """The name, marked with a number if it looks like someone else's."""
    wanted, choice = skeleton(name), name
    if (mark := player.name.rpartition(" (")[2].removesuffix(")")).isdecimal() and _is_taken(room, player, name):
        choice = marked(name, int(mark))  # typing the name again keeps its mark
    while _is_taken(room, player, choice):
        number = room.name_marks[wanted] = room.name_marks.get(wanted, 1) + 1
        choice = marked(name, number)
    return choice


def hold_name(room: Room, player: Player, name: str) -> None:
    room.named += bool(name) - bool(player.name)
    if player.name and room.name_holders.get(old := skeleton(player.name)) == player.id:
        del room.name_holders[old]
        room.name_marks.pop(old, None)
    if name:
        room.name_holders[skeleton(name)] = player.id
    player.name = name


def _is_taken(room: Room, player: Player, name: str) -> bool:
    return room.name_holders.get(skeleton(name), player.id) != player.id


def forget(room: Room, player: str) -> None:
    room.mechanics.each(Hooks.removed, room.players[player])
    hold_name(room, room.players.pop(player), "")
    room.away.pop(player, None)
    room.disposable.pop(player, None)
    room.notes.pop(player, None)
    room.told_alone.views.pop(player, None)
    del room.scores[player]
    room.ranking.remove(player)
    room.delta.players.pop(player, None)
    room.delta.scores.pop(player, None)
    room.delta.forgotten.add(player)
