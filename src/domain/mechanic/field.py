"""`self.field`: the characters, what they hold, and the errands that they are sent on."""

from collections.abc import Callable
from typing import Any

from msgspec import msgpack

from ..engine.field import errands, paths, visible
from ..engine.field.characters import character_of
from ..engine.hooks.keys import Keys
from ..engine.records import Errand, Player
from ..engine.room import Room
from ..wire.base import Event, Point, Refused
from ..wire.replies import Walking


class Field:
    """Unless a method says otherwise, its player must have a character."""

    def __init__(self, room: Room, mechanic: str, keys: Keys) -> None:
        self._room, self._mechanic, self._keys = room, mechanic, keys

    def trait(self, player: Player, name: str) -> Any:
        """What this mechanic has given a player or their character under this name, or None."""
        key, character = self._keys.get(name) or self._keys.peek(name), player.character
        if character and character.regroups == self._room.record.regroups and key in character.traits:
            return character.traits[key]
        return player.traits.get(key)

    def set_trait(self, player: Player, name: str, value: object) -> None:
        """Every screen sees it on the character, until the next regroup. None takes it away."""
        character = character_of(self._room, player)
        _put(character.traits, self._keys[name], value)
        errands.update(self._room, player, character)

    def set_lasting_trait(self, player: Player, name: str, value: object) -> None:
        """The same until a wipe, for any player. It may be given to thousands at once."""
        room = self._room
        _put(player.traits, self._keys[name], value)
        room.save(player)
        room.told_alone.first[player.id] = None
        room.told_alone.characters.add(player.id)
        if player.character:
            visible.stir(room, player.id, "walker")

    def position(self, player: Player) -> Point:
        return paths.position(character_of(self._room, player).walk, self._room.now)

    def destination(self, player: Player) -> Point:
        return character_of(self._room, player).walk.path[-1]

    def walk(
        self,
        player: Player,
        to: Point,
        *,
        then: Callable[[Player, str], None] | None = None,
        target: str = "",
        takes_ms: int | None = None,
        refusal: str | None = None,
    ) -> Walking:
        """Send a character as near to a point as it may stand. The result is the reply that a phone expects.

        `then` is a method of this mechanic. It is called with the player and `target` on arrival, also after a restart,
        unless another walk begins first. With a `refusal`, another walk is refused with those words until then.
        """
        room, character = self._room, character_of(self._room, player)
        if character.errand and character.errand.refusal:
            raise Refused(character.errand.refusal)
        walk = errands.plan_walk(room, character, to, takes_ms)
        errand = then and Errand(self._mechanic, then.__name__, str(target), walk.arrives_at, refusal)
        errands.set_off(room, player, character, walk, errand)
        return Walking(walk)

    def stop(self, player: Player) -> None:
        """Call off any walk and errand."""
        room = self._room
        errands.set_off(room, player, character_of(room, player), paths.standing(self.position(player), room.now))
        room.visible.wanted.pop(player.id, None)

    def bring_into_view(self, player: Player) -> None:
        """In a crowd too large to draw, show this character soon, since others need to find it before it stops."""
        visible.bring_into_view(self._room, player.id)

    def show_effect(self, event: Event, *involved: str, everywhere: bool = False) -> None:
        """A passing effect at the first of these players. They all get it, and the rest do if the traffic allows."""
        self._room.visible.last_active = involved[0]
        visible.show_effect(self._room, event, *involved, everywhere=everywhere)


def _put(traits: dict[str, Any], key: str, value: object) -> None:
    if value is None:
        traits.pop(key, None)
    else:
        traits[key] = msgpack.decode(msgpack.encode(value))
