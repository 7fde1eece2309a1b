"""A character as it is now. Acts are applied lazily, so that regrouping a crowd costs nothing."""

import zlib
from itertools import count

from ..field import LAWN_BOTTOM, LAWN_LEFT, LAWN_RIGHT, LAWN_TOP
from ..paths import on_floor, on_lawn, standing
from ..records import Character, Player
from ..room import Room
from ..wire.base import Point, Refused
from ..wire.views import Look, Walker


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
    """The character as of this act. Changes to it count once it is passed to `errands.update`."""
    character = player.character
    if character is None or character.act != room.core.act:
        return Character(room.core.act, standing(player.home, room.core.act_began_at))
    return character


def playing(room: Room, player: str | None, refusal: str = "no character") -> tuple[Player, Character]:
    record = room.present.get(player or "")
    if record is None:
        raise Refused(refusal)
    return record, character_of(room, record)


def walker_of(room: Room, player: Player) -> Walker:
    character = character_of(room, player)
    return Walker(
        player.id,
        player.name,
        player.look or Look(),
        player.home,
        character.act,
        character.walk,
        character.mug,
        character.zombie,
        character.armed,
        player.costume,
        player.bot,
    )
