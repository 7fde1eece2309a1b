"""An emoji over a character."""

from typing import TYPE_CHECKING, get_args

from ...engine import visible
from ...engine.bots import Behaviour
from ...engine.characters import character_in_play
from ...engine.mechanic import Mechanic, call
from ...wire.base import Command
from ...wire.records import Walker
from .wire import Emoji, Emote, Emoted

if TYPE_CHECKING:
    from ...protocol import Snapshot


class Emoter(Behaviour):
    whim = 0.15

    def amuse(self, state: "Snapshot", me: Walker, now: int) -> Command:
        return Emote(self.random.choice(get_args(Emoji)))


class EmotesMechanic(Mechanic):
    name = "emotes"
    always = True
    behaviour = Emoter

    @call()
    def emote(self, player: str | None, command: Emote) -> None:
        record, _character = character_in_play(self.room, player)
        self.room.visible.last_active = record.id
        visible.show_effect(self.room, Emoted(record.id, command.emoji), record.id)
