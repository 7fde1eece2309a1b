"""The hundred characters whom everyone sees, and in which order news of them is told when it must be rationed."""

from itertools import islice
from typing import Literal

from ...wire.base import Event
from ...wire.events import WalkerLeft, WalkerMoved, WalkerShown
from ..room import Room
from .characters import character_of, walker_of

MOST_VISIBLE = 100
ROTATE_MS, ROTATE_FOR_WANTED_MS = 1000, 400


def offer_place(room: Room, player: str) -> None:
    if len(room.visible.members) < _places(room):
        room.visible.members[player] = None
        room.visible.owed[player] = "walker"


def take_off(room: Room, player: str, *, at_once: bool = False) -> None:
    """The exit is told when the ration allows, since a hundred can fall in one tick."""
    view = room.visible
    view.wanted.pop(player, None)
    if player in view.members:
        del view.members[player]
        view.owed.pop(player, None)
        if at_once or room.rations.allows("walkers"):
            _tell(room, WalkerLeft(player))
        else:
            room.record.exits.append(player)


def stir(room: Room, player: str, change: Literal["walker", "move"]) -> None:
    """Note that a character changed. Only its latest state is told, when the ration allows."""
    view = room.visible
    if player not in view.members:
        view.last_active = player
        return
    view.members.move_to_end(player)
    if view.owed.get(player) != "walker":
        view.owed[player] = change


def bring_into_view(room: Room, player: str) -> None:
    """Show a character soon, because others need to find it."""
    if player in room.visible.owed:
        room.visible.owed.move_to_end(player, last=False)
    elif player not in room.visible.members:
        room.visible.wanted[player] = None


def show_effect(room: Room, event: Event, *involved: str, everywhere: bool = False) -> None:
    """A passing effect: for everyone if it is in view and fits the ration, and always for those involved."""
    if room.rations.allows("effects", on_credit=everywhere) and (everywhere or involved[0] in room.visible.members):
        room.rations.spend("effects", event)
        room.announce(event)
    else:
        for player in involved:
            room.tell(player, event)


def rotate(room: Room) -> None:
    """Fill empty places, and swap the stillest character for one that is wanted, or for whoever just acted."""
    view = room.visible
    empty = min(_places(room), len(room.present)) - len(view.members)
    for player in list(islice((player for player in reversed(room.present) if player not in view.members), empty)):
        offer_place(room, player)

    if room.record.exits:
        return  # places are about to fall empty, and there may be nobody to swap
    waited = room.awake_ms - view.rotated_at
    if view.wanted and waited >= ROTATE_FOR_WANTED_MS:
        # The need for the newest will last the longest.
        newcomer: str | None = view.wanted.popitem()[0]
    elif waited >= ROTATE_MS:
        newcomer, view.last_active = view.last_active, None
    else:
        return
    if newcomer is not None and newcomer in room.present and newcomer not in view.members:
        view.rotated_at = room.awake_ms
        take_off(room, next(iter(view.members)), at_once=True)
        offer_place(room, newcomer)
        view.owed.move_to_end(newcomer, last=False)


def publish(room: Room) -> None:
    """Tell the exits and then what is owed, oldest first, as far as the ration goes."""
    view = room.visible
    if view.owed or len(view.members) != len(room.record.visible):  # whoever came or moved up is owed
        room.record.visible = list(view.members)
    room.rations.refill(room.now, amid_taps=bool(room.delta.taps))
    while room.record.exits and room.rations.allows("walkers"):
        _tell(room, WalkerLeft(room.record.exits.pop(0)))
    while view.owed and room.rations.allows("walkers"):
        player, change = view.owed.popitem(last=False)
        record = room.players[player]
        if change == "walker":
            _tell(room, WalkerShown(walker_of(room, record)))
        else:
            _tell(room, WalkerMoved(player, character_of(room, record).walk))


def _places(room: Room) -> int:
    """A place is taken until its exit has been told, so no phone ever shows more than the limit."""
    return MOST_VISIBLE - len(room.record.exits)


def _tell(room: Room, event: Event) -> None:
    room.rations.spend("walkers", event)
    room.announce(event)
