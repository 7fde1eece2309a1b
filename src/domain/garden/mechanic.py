"""The room's side of the gardens: who may have one, and what one does on the field."""

from msgspec import Struct

from ..engine import errands, visible
from ..engine.characters import character_of
from ..engine.identity import admit, check_door
from ..engine.mechanic import Fields, Mechanic, call
from ..engine.records import Player
from ..wire.base import Refused
from .wire import CandyGiven, Firework, GardenEffect, GardenOpened, OpenGarden


class Gardener(Struct, array_like=True):
    since: int = 0
    serial: int = 0  # of the last effect that was applied
    given: int = 0  # the moderator's candy, less what was taken back


class GardenMechanic(Mechanic):
    name = "garden"
    always = True

    def profile(self, player: Player) -> Fields:
        """The running total lets a phone that was offline during a grant tell its guest afterwards."""
        given = self.recall(player, Gardener).given
        return {"candyGiven": given} if given else {}

    @call("server", aside=True)
    def open_garden(self, player: str | None, command: OpenGarden) -> GardenOpened:
        room = self.room
        if player is None:
            raise Refused("anonymous")
        if player in room.banned:
            raise Refused("banned")
        check_door(room, player)
        record = admit(room, player)
        record.has_belongings |= command.playing
        room.weigh(record)
        gardener = self.recall(record, Gardener)
        gardener.since = gardener.since or room.now
        self.keep(record, gardener)
        return GardenOpened(gardener.since)

    @call("server", aside=True)
    def apply_effect(self, _caller: str | None, effect: GardenEffect) -> None:
        room, record = self.room, self.room.players.get(effect.player)
        if record is None or effect.epoch != room.record.wipes:
            return
        gardener = self.recall(record, Gardener)
        if effect.serial <= gardener.serial:
            return
        self.keep(record, Gardener(gardener.since, effect.serial, gardener.given + effect.candy))
        if effect.candy:
            self.tell(record.id, CandyGiven(effect.candy))
        elif not effect.firework:
            record.traits["costume"] = effect.costume
            if record.character:
                errands.update(room, record, character_of(room, record))
        elif not record.banned:
            visible.show_effect(room, Firework(record.id), record.id, everywhere=True)
