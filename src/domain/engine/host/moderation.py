"""Finding a player, and renaming or removing them."""

import heapq
import unicodedata
from itertools import chain

from ...names.rules import clean_name
from ...wire.base import Refused
from ...wire.commands import Admit, Ban, Kick, Rename, Search
from ...wire.events import Admitted, Removed, You
from ...wire.replies import Found
from ..field import errands
from ..field.characters import character_of
from ..hooks.hooks import Hooks
from ..players import presence
from ..players.identity import admit, free_name
from ..players.registration import set_name
from ..players.standings import standing
from ..records import Player
from ..room import Room

MOST_FOUND = 50


def search(room: Room, _caller: str | None, command: Search) -> Found:
    """Newest first within each group. With no text, those who were removed long ago are still listed."""
    text = " ".join(unicodedata.normalize("NFC", command.text).split()).casefold()

    def fits(player: str, name: str) -> bool:
        return text == player or (bool(name) and text in name.casefold())

    waiting = [
        room.players.get(player) or Player(player)
        for player, name in reversed(room.knocking.items())
        if room.record.host.locked and player in room.online and fits(player, name)
    ]
    banned = () if text else (room.players[player] for player in room.banned)
    matches = [
        player for player in reversed(room.players.values()) if fits(player.id, player.name or player.former_name)
    ]
    groups = (
        waiting[: MOST_FOUND // 2],
        (player for player in matches if not player.bot),
        (player for player in matches if player.bot and (text or player.character)),
    )
    last = {player.id: player for player in heapq.nlargest(MOST_FOUND // 5, banned, key=lambda player: player.number)}
    found: dict[str, Player] = {}
    for player in chain(*groups):
        if len(found | last) >= MOST_FOUND:
            break
        found[player.id] = player
    return Found([standing(room, player) for player in (found | last).values()])


def rename(room: Room, _caller: str | None, command: Rename) -> None:
    player, name = _find(room, command.player), clean_name(command.name)
    if not player.name:
        raise Refused("no target")
    name, player.name_fixed = free_name(room, player, name), True
    if name != player.name:
        set_name(room, player, name, loudly=True)
        if player.character:
            errands.update(room, player, character_of(room, player))
    room.save(player)


def kick(room: Room, _caller: str | None, command: Kick) -> None:
    player = _find(room, command.player)
    if player.name or player.admitted:
        _remove(room, player)


def ban(room: Room, _caller: str | None, command: Ban) -> None:
    player = _find_or_enrol(room, command.player)
    if player.banned == command.on:
        return
    player.banned = command.on
    room.save(player)
    if command.on:
        room.banned.add(player.id)
        _remove(room, player)
    else:
        room.banned.discard(player.id)
        _let_in(room, player)


def let_in(room: Room, _caller: str | None, command: Admit) -> None:
    player = _find_or_enrol(room, command.player)
    if player.banned:
        raise Refused("no target")
    if not player.admitted:
        _let_in(room, player)


def _let_in(room: Room, player: Player) -> None:
    player.admitted = True
    player.former_name = room.knocking.pop(player.id, player.former_name)
    room.note_if_droppable(player)
    room.save(player)
    room.tell(player.id, Admitted())


def _remove(room: Room, player: Player) -> None:
    typed = room.knocking.pop(player.id, "")
    player.former_name = player.name or typed or player.former_name
    player.name_fixed = player.admitted = False
    set_name(room, player, "", loudly=True)
    presence.step_out(room, player)
    room.mechanics.each(Hooks.removed, player)
    room.tell(player.id, You(None))
    room.tell(player.id, Removed(player.banned))


def _find_or_enrol(room: Room, player: str) -> Player:
    """Someone who is connected, or who has knocked, can be dealt with before they have a record."""
    if player in room.online or player in room.knocking:
        return admit(room, player, as_guest=True)
    return _find(room, player)


def _find(room: Room, player: str) -> Player:
    if player not in room.players:
        raise Refused("no target")
    return room.players[player]
