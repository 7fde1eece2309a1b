"""Registering a player, and telling them their own record."""

import zlib

from ....languages.shipped import items, said
from ...names.rude_words import is_rude
from ...names.rules import clean_name
from ...wire.base import Refused
from ...wire.commands import GetMe, Register
from ...wire.events import Renamed
from ...wire.parts import LOOK_CHOICES, Look
from ...wire.people import Profile
from ...wire.replies import Me
from ..field import errands
from ..field.characters import character_of, home_of, walker_of
from ..hooks.hooks import RUNNING, Hooks
from ..records import Player, Score
from ..room import Room, is_ranked
from ..screens import own_views
from . import presence, scores
from .identity import admit, free_name, hold_name, is_shut_out

MOST_KNOCKING = 50


def register(room: Room, player: str | None, command: Register) -> Me:
    if player is None:
        raise Refused("anonymous")
    typed = clean_name(command.name)
    polite = _polite_name(player, command.language) if room.tuning.name_filter and is_rude(typed) else typed
    if is_shut_out(room, player):
        _knock(room, player, polite)
        raise Refused("room locked")
    record = admit(room, player, as_guest=True)
    room.knocking.pop(player, None)
    record.home, record.former_name = home_of(player), ""
    record.look = command.look or record.look or Look(*(room.random.randrange(LOOK_CHOICES) for _ in range(3)))
    # A name that the moderator chose sticks, or its owner would just type the old one again.
    set_name(room, record, record.name if record.name_fixed else free_name(room, record, polite), loudly=False)
    room.mechanics.each(Hooks.registered, record, command)
    if not record.character:
        presence.step_in(room, record)
    errands.update(room, record, character_of(room, record))
    if record.name == typed:
        return Me(profile(room, record))
    return Me(profile(room, record), "fixed" if record.name_fixed else "taken" if polite == typed else "rude")


def _polite_name(player: str, language: str) -> str:
    names = items(said(language, "server", "polite-names"))
    number, choice = divmod(zlib.crc32(player.encode()), len(names))
    return f"{names[choice]} {number % 100}"


def _knock(room: Room, player: str, name: str) -> None:
    """Let the moderator see who is at the door. This is not stored, since the call is refused."""
    room.knocking[player] = name
    if len(room.knocking) > MOST_KNOCKING:
        room.knocking.popitem(last=False)


def set_name(room: Room, player: Player, name: str, *, loudly: bool) -> None:
    """Only the moderator's changes are announced: a player's own reach others with the rationed news of characters."""
    if player.name:
        room.mechanics.touch_all()  # any view may show the old name
    hold_name(room, player, name)
    room.save(player)
    if not is_ranked(player):
        room.ranking.remove(player.id)
    elif player.id not in room.ranking:
        scores.place(room, room.scores[player.id])
    if loudly:
        room.announce(Renamed(player.id, name))
        for line in room.round.owl:
            if line.about and line.about.id == player.id:
                line.about.name = name


def me(room: Room, player: str | None, _command: GetMe) -> Me:
    return Me(None if player is None else profile(room, room.players.get(player) or Player(player)))


def profile(room: Room, player: Player) -> Profile:
    score, shapes = room.scores.get(player.id) or Score(player.id), room.catalog.shapes
    views = own_views.refresh(room, player) if player.id in room.players else {}
    parts = {name: {name: view} if name == RUNNING else view for name, view in views.items()}
    return shapes.fill(
        Profile,
        shapes.side_by_side(Profile, parts, score.counts),
        id=player.id,
        name=player.name,
        look=player.look,
        banned=player.banned,
        admitted=player.admitted,
        points=score.points,
        rank=room.ranking.rank(player.id),
        walker=walker_of(room, player) if player.character else None,
        views=views,
    )
