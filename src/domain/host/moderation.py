"""Finding a player, and renaming or removing them."""

import heapq
import unicodedata
from itertools import chain, islice

from ..mechanics import errands, presence
from ..mechanics.characters import set_name
from ..mechanics.identity import enrol, has_space
from ..mechanics.scores import standing
from ..mechanics.walkers import character_of
from ..names import clean_name
from ..records import Player
from ..room import Room
from ..wire.base import Refused
from ..wire.commands import Ban, Kick, Rename, Search
from ..wire.events import Removed, You
from ..wire.replies import Found

MOST_FOUND = 50


def search(room: Room, _caller: str | None, command: Search) -> Found:
    """Those who are banned have no name to find them by, so they head the list when no text is given."""
    text = " ".join(unicodedata.normalize("NFC", command.text).split()).casefold()
    banned = () if text else (room.players[player] for player in room.banned)
    first = heapq.nlargest(MOST_FOUND // 2, banned, key=lambda player: player.number)
    matches = (
        player
        for player in reversed(room.players.values())
        if (player.name and text in player.name.casefold()) or text == player.id
    )
    return Found([standing(room, player) for player in islice(chain(first, matches), MOST_FOUND)])


def rename(room: Room, _caller: str | None, command: Rename) -> None:
    player, name = _find(room, command.player), clean_name(command.name)
    if not player.name:
        raise Refused("no target")
    player.name_fixed = True
    if name != player.name:
        set_name(room, player, name, loudly=True)
        if player.character:
            errands.update(room, player, character_of(room, player))
    room.save(player)


def kick(room: Room, _caller: str | None, command: Kick) -> None:
    player = _find(room, command.player)
    if player.name:
        _remove(room, player)


def ban(room: Room, _caller: str | None, command: Ban) -> None:
    if command.player in room.online and command.player not in room.players and has_space(room):
        enrol(room, command.player)
    player = _find(room, command.player)
    if player.banned == command.on:
        return
    player.banned = command.on
    room.save(player)
    if command.on:
        room.banned.add(player.id)
        _remove(room, player)
    else:
        room.banned.discard(player.id)
        presence.step_out(room, player)


def _remove(room: Room, player: Player) -> None:
    player.name_fixed = False
    set_name(room, player, "", loudly=True)
    presence.step_out(room, player)
    room.tell(player.id, You(None))
    room.tell(player.id, Removed(player.banned))


def _find(room: Room, player: str) -> Player:
    if player not in room.players:
        raise Refused("no target")
    return room.players[player]
