"""A character as it is now. One that is older than the last regroup stands at home with no traits."""

import zlib
from itertools import count

from ...wire.base import Point, Refused
from ...wire.parts import Look
from ...wire.people import Walker
from ..records import Character, Player
from ..room import Room
from .layout import LAWN_BOTTOM, LAWN_LEFT, LAWN_RIGHT, LAWN_TOP
from .paths import on_floor, on_lawn, standing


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


def present(room: Room, player: str | None, refusal: str = "no character") -> Player:
    record = room.present.get(player or "")
    if record is None:
        raise Refused(refusal)
    return record


def walker_of(room: Room, player: Player) -> Walker:
    character, shapes = character_of(room, player), room.catalog.shapes
    own_fields = shapes.added_to(Walker)
    return shapes.fill(
        Walker,
        {name: value for name, value in player.traits.items() if name in own_fields} | character.traits,
        id=player.id,
        name=player.name,
        look=player.look or Look(),
        home=player.home,
        act=character.regroups,
        walk=character.walk,
        bot=player.bot,
        lasting={name: value for name, value in player.traits.items() if name not in own_fields},
    )
