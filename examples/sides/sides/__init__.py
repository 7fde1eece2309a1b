"""Each guest is told a secret side. They ask around, anyone may lie, and all guess which side is the larger."""

from hashlib import blake2b
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from hellowin.mechanic import (
    Acted,
    ActInChallenge,
    Challenge,
    Fields,
    Player,
    Refused,
    Settings,
    ShowField,
    StartChallenge,
)

Name = Annotated[str, Meta(min_length=1, max_length=30)]


class Names(Struct, frozen=True, forbid_unknown_fields=True):
    first: Name = "Vampires"
    second: Name = "Werewolves"


NAMES = ShowField[Names]("sides", Names, Names(), "The names of the secret sides.", '[sides]\nfirst = "Witches"')


class Prize(Settings, frozen=True):
    sides_points: Annotated[int, Meta(ge=0, le=100, description="a whole number from 0 to 100")] = 5


class Deal(Struct):
    key: bytes = b""  # decides everyone's side, a latecomer's too, and never leaves the server
    larger: list[int] = []


class Guess(Struct):
    choice: int = 0


class Sides(Challenge[Guess]):
    name = "sides"
    client = Path(__file__).parent
    play_ms = 20_000
    show_fields = (NAMES,)
    state: Deal
    settings: Prize

    def side_of(self, player: str) -> int:
        return 1 + blake2b(player.encode(), key=self.state.key).digest()[0] % 2

    def begin(self, command: StartChallenge) -> None:
        self.state = Deal(self.room.random.randbytes(16))

    def act(self, player: Player, command: ActInChallenge) -> Acted:
        if command.choice not in (1, 2):
            raise Refused("bad request", detail="`choice` is 1 or 2")
        guess = self.notes_of(player)
        if is_first := not guess.choice:
            guess.choice = command.choice
        return self.acted(player, counted=is_first)

    def finish(self) -> None:
        sides = [self.side_of(player) for player in {*self.players, *self.notes}]
        self.state.larger = [side for side in (1, 2) if 2 * sides.count(side) >= len(sides)]
        right = [player for player, guess in self.notes.items() if guess.choice in self.state.larger]
        self.run.named = [(player, self.award(player, self.settings.sides_points)) for player in right][:3]

    def view(self) -> object:
        names = NAMES.of(self.room.show)
        return {"options": [names.first, names.second], "larger": self.state.larger}

    def profile(self, player: Player) -> Fields:
        return {"side": self.side_of(player.id), "choice": self.notes.get(player.id, Guess()).choice}
