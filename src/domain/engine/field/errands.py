"""Sending a character somewhere, perhaps with something to do when it arrives."""

import heapq
from collections.abc import Iterator

from ...wire.base import Point
from ...wire.events import You
from ...wire.parts import Walk
from ..records import Character, Errand, Player
from ..room import Room
from . import visible
from .characters import character_of, walker_of
from .paths import around_patch, length, on_floor, on_lawn, position

MOST_PER_TICK = 1000  # the rest wait for the next tick, still in order of arrival


def plan_walk(room: Room, character: Character, target: Point, duration_ms: int | None = None) -> Walk:
    """From wherever the character is now, to as near the target as it may stand."""
    start = position(character.walk, room.now)
    path = [start, on_floor(*target)] if room.act.indoors else around_patch(start, on_lawn(*target))
    if duration_ms is None:
        duration_ms = round(length(path) / room.tuning.walk_speed * 1000)
    return Walk(path, room.now, room.now + duration_ms)


def set_off(room: Room, player: Player, character: Character, walk: Walk, errand: Errand | None = None) -> None:
    """Start a walk, which cancels any earlier errand."""
    character.walk, character.errand = walk, errand
    player.character = character
    room.save(player)
    visible.stir(room, player.id, "move")
    await_arrival(room, player.id, errand)


def await_arrival(room: Room, player: str, errand: Errand | None) -> None:
    if errand:
        room.errands_set += 1
        heapq.heappush(room.errands, (errand.due_at, room.errands_set, player))


def update(room: Room, player: Player, character: Character) -> None:
    """Store a change to what a character is or holds, and show it."""
    player.character = character
    room.save(player)
    visible.stir(room, player.id, "walker")
    room.tell(player.id, You(walker_of(room, player)))


def arrivals(room: Room) -> Iterator[tuple[Player, Errand]]:
    """The errands that have come due, first arrival first, each once."""
    for _ in range(MOST_PER_TICK):
        if not room.errands or room.errands[0][0] > room.now:
            return
        due_at, _order, player = heapq.heappop(room.errands)
        record = room.present.get(player)
        if record is None:
            continue
        character = character_of(room, record)
        errand = character.errand
        if errand and errand.due_at == due_at:
            character.errand = None
            room.save(record)
            yield record, errand
