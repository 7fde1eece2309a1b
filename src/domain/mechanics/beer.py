"""Mugs: poured at the bar or handed out by cursed pumpkins, then clinked, then drunk."""

import math

from ..field import COUNTER_LEFT, COUNTER_RIGHT, COUNTER_Y, PUMPKINS, SPOTS
from ..paths import position
from ..phase import Phase
from ..records import Character, Errand, Player
from ..room import Room
from ..wire.base import Point, Refused
from ..wire.commands import Clink, Drink, TakeBeer, TakeMug
from ..wire.events import Clinked, Drank, PourStarted, Took
from ..wire.replies import Tapped, Walking
from ..wire.views import Pouring
from . import errands, stage
from .scores import award, own_score
from .walkers import character_of, playing

OWL = "owl"
MUG_POINTS = 3
TOASTS = 8
ELBOW_ROOM = 3.0


def take_mug(room: Room, player: str | None, _command: TakeMug) -> Walking:
    record, character = playing(room, player)
    if character.mug:
        raise Refused("has beer")
    return _go(room, record, character, _at_counter(room, character), Errand("counter", OWL, 0))


def take_beer(room: Room, player: str | None, command: TakeBeer) -> Walking:
    record, character = playing(room, player)
    if character.mug:
        raise Refused("has beer")
    if command.pumpkin not in PUMPKINS:
        raise Refused("no target")
    return _go(room, record, character, _spot(command.pumpkin), Errand("pumpkin", command.pumpkin, 0))


def clink(room: Room, player: str | None, command: Clink) -> Walking:
    record, character = playing(room, player)
    if not character.mug:
        raise Refused("no beer")
    in_bar, here = room.phase is Phase.BAR, position(character.walk, room.now)
    partner = command.walker or (OWL if in_bar else min(PUMPKINS, key=lambda name: math.dist(here, _spot(name))))
    if partner in room.present and partner != player:
        x, y = character_of(room, room.present[partner]).walk.path[-1]
        target = (x + math.copysign(ELBOW_ROOM, here[0] - x), y)
    elif partner == OWL and in_bar:
        target = _at_counter(room, character)
    elif partner in PUMPKINS and not in_bar:
        target = _spot(partner)
    else:
        raise Refused("no target")
    return _go(room, record, character, target, Errand("clink", partner, 0))


def drink(room: Room, player: str | None, _command: Drink) -> Tapped:
    record, character = playing(room, player)
    if not character.mug:
        raise Refused("no beer")
    if character.mug != "clinked":
        raise Refused("not clinked")
    character.mug = None
    errands.update(room, record, character)
    stage.show_effect(room, Drank(record.id), record.id)
    if room.round.paused:
        return Tapped(counted=False)
    room.part.drinks += 1
    room.round.figures.mugs += 1
    score = own_score(room, record)
    score.mugs += 1
    return Tapped(points=award(room, score, MUG_POINTS))


def reach_beer(room: Room, player: Player, character: Character, errand: Errand) -> None:
    """The last mug goes to the first to arrive. Pumpkins never run dry."""
    served = errand.kind == "pumpkin" or room.part.mugs > 0
    room.tell(player.id, Took(served))
    if served:
        room.part.mugs -= errand.kind == "counter"
        character.mug = "full"
        errands.update(room, player, character)


def reach_partner(room: Room, player: Player, character: Character, errand: Errand) -> None:
    """A clink counts for both, if the partner is still here."""
    partner = room.present.get(errand.target)
    if not character.mug or not (partner or errand.target == OWL or errand.target in PUMPKINS):
        return
    pair = [(player, character), *([(partner, character_of(room, partner))] if partner else [])]
    for record, drinker in pair:
        if drinker.mug == "full":
            drinker.mug = "clinked"
            errands.update(room, record, drinker)
    toast = Clinked(player.id, errand.target, room.random.randrange(TOASTS))
    stage.show_effect(room, toast, *(record.id for record, _ in pair))


def pour(room: Room) -> None:
    """The counter has a place for each character, and each batch fills a share of the free ones."""
    part, places = room.part, len(room.present)
    before = part.pouring
    if before and room.now < before.until:
        return
    if before:
        part.mugs = max(part.mugs, min(places, part.mugs + before.batch))
    free = places - part.mugs
    batch = max(1, free // room.tuning.bar_pour_per)
    part.pouring = Pouring(room.now, room.now + room.tuning.bar_pour_ms, batch) if free > 0 else None
    if part.pouring != before:
        room.announce(PourStarted(part.pouring))


def _go(room: Room, player: Player, character: Character, target: Point, errand: Errand) -> Walking:
    walk = errands.plan_walk(room, character, target)
    errand.due_at = walk.arrives_at
    errands.set_off(room, player, character, walk, errand)
    return Walking(walk)


def _at_counter(room: Room, character: Character) -> Point:
    x, _y = position(character.walk, room.now)
    return min(max(x, COUNTER_LEFT), COUNTER_RIGHT), COUNTER_Y


def _spot(pumpkin: str) -> Point:
    return SPOTS[pumpkin].x, SPOTS[pumpkin].y
