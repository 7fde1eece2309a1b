"""The hundred characters whom everyone sees, and the ration of bytes in which news of them must fit."""

from itertools import islice
from typing import Literal

import msgspec

from ..room import Room
from ..wire.base import Event
from ..wire.events import WalkerLeft, WalkerMoved, WalkerShown
from .walkers import character_of, walker_of

STAGE_SIZE = 100
WALKER_BYTES_PER_S, WALKER_BURST = 1600, 6000
WALKER_BURST_AMID_CLICKS = 3000  # clicks use up what the phones' budget could lend, and more would stall their frames
EFFECT_BYTES_PER_S, EFFECT_BURST = 500, 700
ROTATE_MS, ROTATE_FOR_ZOMBIE_MS = 1000, 400


def offer_place(room: Room, player: str) -> None:
    if len(room.stage.members) < _places(room):
        room.stage.members[player] = None
        room.stage.owed[player] = "walker"


def take_off(room: Room, player: str, *, at_once: bool = False) -> None:
    """The exit is told when the ration allows, since a hundred can fall in one tick."""
    stage = room.stage
    stage.zombies_waiting.pop(player, None)
    if player in stage.members:
        del stage.members[player]
        stage.owed.pop(player, None)
        if at_once or stage.walker_bytes > 0:
            _tell(room, WalkerLeft(player))
        else:
            room.core.exits.append(player)


def stir(room: Room, player: str, change: Literal["walker", "move"]) -> None:
    """Note that a character changed. Only its latest state is told, when the ration allows."""
    stage = room.stage
    if player not in stage.members:
        stage.last_active = player
        return
    stage.members.move_to_end(player)
    if stage.owed.get(player) != "walker":
        stage.owed[player] = change


def spotlight(room: Room, player: str) -> None:
    """Show a zombie soon, since nobody can cure what they cannot see."""
    if player in room.stage.owed:
        room.stage.owed.move_to_end(player, last=False)
    elif player not in room.stage.members:
        room.stage.zombies_waiting[player] = None


def show_effect(room: Room, event: Event, *involved: str, everywhere: bool = False) -> None:
    """A passing effect: for everyone if it is on stage and fits the ration, and always for those involved."""
    stage = room.stage
    if everywhere:
        shared = stage.effect_bytes > -EFFECT_BURST
    else:
        shared = stage.effect_bytes > 0 and involved[0] in stage.members
    if shared:
        stage.effect_bytes -= len(msgspec.json.encode(event))
        room.announce(event)
    else:
        for player in involved:
            room.tell(player, event)


def rotate(room: Room) -> None:
    """Fill empty places, and swap the stillest character for a zombie or for whoever just acted."""
    stage = room.stage
    empty = min(_places(room), len(room.present)) - len(stage.members)
    for player in list(islice((player for player in reversed(room.present) if player not in stage.members), empty)):
        offer_place(room, player)

    if room.core.exits:
        return  # places are about to fall empty, and there may be nobody to swap
    waited = room.awake_ms - stage.rotated_at
    if stage.zombies_waiting and waited >= ROTATE_FOR_ZOMBIE_MS:
        # The newest has the longest left to be cured in.
        newcomer: str | None = stage.zombies_waiting.popitem()[0]
    elif waited >= ROTATE_MS:
        newcomer, stage.last_active = stage.last_active, None
    else:
        return
    if newcomer is not None and newcomer in room.present and newcomer not in stage.members:
        stage.rotated_at = room.awake_ms
        take_off(room, next(iter(stage.members)), at_once=True)
        offer_place(room, newcomer)
        stage.owed.move_to_end(newcomer, last=False)


def publish(room: Room) -> None:
    """Tell the exits and then what is owed, oldest first, as far as the ration goes."""
    stage = room.stage
    passed_s, stage.credited_at = (room.now - stage.credited_at) / 1000, room.now
    burst = WALKER_BURST_AMID_CLICKS if room.news.clicks else WALKER_BURST
    stage.walker_bytes = min(burst, stage.walker_bytes + passed_s * WALKER_BYTES_PER_S)
    stage.effect_bytes = min(EFFECT_BURST, stage.effect_bytes + passed_s * EFFECT_BYTES_PER_S)
    while room.core.exits and stage.walker_bytes > 0:
        _tell(room, WalkerLeft(room.core.exits.pop(0)))
    while stage.owed and stage.walker_bytes > 0:
        player, change = stage.owed.popitem(last=False)
        record = room.players[player]
        if change == "walker":
            _tell(room, WalkerShown(walker_of(room, record)))
        else:
            _tell(room, WalkerMoved(player, character_of(room, record).walk))
    room.core.on_stage = list(stage.members)


def _places(room: Room) -> int:
    """A place is taken until its exit has been told, so no phone ever shows more than the stage holds."""
    return STAGE_SIZE - len(room.core.exits)


def _tell(room: Room, event: Event) -> None:
    room.stage.walker_bytes -= len(msgspec.json.encode(event))
    room.announce(event)
