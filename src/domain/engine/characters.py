"""A character as it is now. One that is older than the last regroup stands at home with no traits."""

import zlib
from itertools import count

from ..wire.base import Point, Refused, fill
from ..wire.records import Walker
from ..wire.views import Look
from .field import LAWN_BOTTOM, LAWN_LEFT, LAWN_RIGHT, LAWN_TOP
from .paths import on_floor, on_lawn, standing
from .records import Character, Player
from .room import Room


def home_of(player: str) -> Point:
    """A spot on the lawn that depends on the id alone."""
    spots = (_scatter(zlib.crc32(f"{player}/{attempt}".encode())) for attempt in count())
    return next(spot for spot in spots if on_lawn(*spot) == spot)


def _scatter(bits: int) -> Point:
    across, down = divmod(bits * 2654435761 % 2**32, 2**16)
    return on_floor(
        LAWN_LEFT + (LAWN_RIGHT - LAWN_LEFT) * across / 2**16, LAWN_TOP + (LAWN_BOTTOM - LAWN_TOP) * down / 2**16
    )


def character_of(room: Room, player: Player) -> Character:
    """The character as of the last regroup. Changes to it count once it is passed to `errands.update`."""
    character = player.character
    if character is None or character.regroups != room.record.regroups:
        return Character(room.record.regroups, standing(player.home, room.record.regrouped_at))
    return character


def character_in_play(room: Room, player: str | None, refusal: str = "no character") -> tuple[Player, Character]:
    record = room.present.get(player or "")
    if record is None:
        raise Refused(refusal)
    return record, character_of(room, record)


def walker_of(room: Room, player: Player) -> Walker:
    character = character_of(room, player)
    return fill(
        Walker,
        player.traits | character.traits,
        id=player.id,
        name=player.name,
        look=player.look or Look(),
        home=player.home,
        act=character.regroups,
        walk=character.walk,
        bot=player.bot,
        team=player.team,
    )
