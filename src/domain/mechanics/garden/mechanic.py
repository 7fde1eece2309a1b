"""Who may have a garden, and what one does on the field. The gardens themselves are kept outside the room."""

from msgspec import Struct

from hellowin.mechanic import Fields, Mechanic, Player, call

from .wire import CandyGiven, Firework, GardenEffect, GardenOpened, OpenGarden


class Gardener(Struct, array_like=True):
    since: int = 0
    serial: int = 0  # of the last effect that was applied
    given: int = 0  # the moderator's candy, less what was taken back


class GardenMechanic(Mechanic):
    name = "garden"
    always = True
    reserves = ("costume",)

    @call("server", aside=True)
    def open_garden(self, player: str | None, command: OpenGarden) -> GardenOpened:
        guest = self.guests.admit(player, for_good=command.playing)
        gardener = self.recall(guest, Gardener)
        gardener.since = gardener.since or self.room.now
        self.keep(guest, gardener)
        return GardenOpened(gardener.since)

    @call("server", aside=True)
    def apply_effect(self, _caller: str | None, effect: GardenEffect) -> None:
        guest = self.guests.everyone.get(effect.player)
        if guest is None or effect.epoch != self.room.wipes:
            return
        gardener = self.recall(guest, Gardener)
        if effect.serial <= gardener.serial:
            return
        self.keep(guest, Gardener(gardener.since, effect.serial, gardener.given + effect.candy))
        if effect.candy:
            self.tell(guest.id, CandyGiven(effect.candy))
        elif not effect.firework:
            self.field.set_lasting_trait(guest, "costume", effect.costume)
        elif not guest.banned:
            self.field.show_effect(Firework(guest.id), guest.id, everywhere=True)

    def profile(self, player: Player) -> Fields:
        """The running total lets a phone that was offline during a grant tell its guest afterwards."""
        given = self.recall(player, Gardener).given
        return {"candyGiven": given} if given else {}
