"""An emoji over a character."""

from typing import get_args

from hellowin.mechanic import Behaviour, Command, Mechanic, Snapshot, Walker, call

from .wire import Emoji, Emote, Emoted


class Emoter(Behaviour):
    whim = 0.15

    def amuse(self, state: Snapshot, me: Walker, now: int) -> Command:
        return Emote(self.random.choice(get_args(Emoji)))


class EmotesMechanic(Mechanic):
    name = "emotes"
    always = True
    behaviour = Emoter

    @call()
    def emote(self, player: str | None, command: Emote) -> None:
        guest = self.guests.present(player)
        self.field.show_effect(Emoted(guest.id, command.emoji), guest.id)
