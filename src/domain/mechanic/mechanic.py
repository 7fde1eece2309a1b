"""A mechanic: one thing that the crowd does. Those that ship and those from a package are written alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from ..engine.hooks.checks import check_event
from ..engine.hooks.hooks import Hooks
from ..engine.players import scores
from ..engine.records import Player
from ..engine.room import Room
from ..engine.story import goals, owl
from ..wire.base import Event
from .field import Field
from .guests import Guests
from .room import RoomHandle

Record = TypeVar("Record", bound=Struct)
Used = TypeVar("Used", bound="Mechanic")
_TEXT_OR_NONE = str | None


class Mechanic(Hooks):
    """Each room makes one of each mechanic. This is what it can do, and `Hooks` is what the room asks of it."""

    def __init__(self, room: Room) -> None:
        self._engine, self._keys = room, goals.keys_of(room, self.name)
        self.room = RoomHandle(room, self._keys)
        self.guests = Guests(room)
        self.field = Field(room, self.name, self._keys)

    @property
    def players(self) -> Mapping[str, Player]:
        """Everyone who has a character now, by id."""
        return self._engine.present

    def use(self, kind: type[Used]) -> Used:
        """This room's object of a mechanic that is listed in `uses`, to ask it things."""
        if kind not in self.uses:
            raise TypeError(f"list {kind.__name__} in `uses` first")
        return self._engine.mechanics[kind]

    def note_change(self) -> None:
        """For a method that other mechanics call, if it changes this one: have it stored, and asked what it shows."""
        self._engine.mechanics.touched.add(self.name)

    # Steps and points

    def advance(self, name: str, steps: int = 1) -> bool:
        """Count steps toward the act's goal and the round's figures. False, with nothing counted, in a pause."""
        if type(steps) is not int or steps < 0:
            raise TypeError(f"steps are a whole number that is not negative, and not {steps!r}")
        round_ = self._engine.record.round
        if round_.paused or round_.run or self._engine.goal.waiting:
            return False
        key, counts, figures = self._keys[name], round_.progress.counts, round_.figures
        counts[key] = counts.get(key, 0) + steps
        figures[key] = figures.get(key, 0) + steps
        return True

    def done(self, name: str) -> int:
        """How many such steps this act has had."""
        return self._engine.progress.counts.get(self._keys.get(name) or self._keys.peek(name), 0)

    def award(self, player: str | None, points: int, count: str | None = None) -> int:
        """Give points, and add one to the player's `count`. Returns the points given: none once the show is over."""
        return scores.award(self._engine, player, points, None if count is None else self._keys[count])

    def reward_tap(self, player: str | None, count: str, target: str = "") -> int:
        """Count a quick tap, of which every tenth earns a point. Those faster than a person could make earn none."""
        return self.reward_taps([player], count, [target]).get(0, 0)

    def reward_taps(self, players: Sequence[str | None], count: str, targets: Iterable[str]) -> dict[int, int]:
        """The same for several. Returns the points given, by the place of the tap that earned them."""
        self._engine.delta.taps += targets
        return scores.reward_taps(self._engine, players, self._keys[count])

    def count(self, player: str, count: str, more: int = 1) -> None:
        """Add to one of a player's counts, which `me` and the JSON export show."""
        if type(more) is not int:
            raise TypeError(f"a count grows by a whole number, not by {more!r}")
        scores.add_count(self._engine, player, self._keys[count], more)

    def finish_act(self, ending: Literal["won", "lost"] | None = None) -> None:
        """Go on to the next act, with no word from the moderator. One that `decides_ending` also says how."""
        round_ = self._engine.round
        round_.progress.finished = round_.progress.leaving = True
        round_.ending = str(ending) if ending else round_.ending

    # News

    def say(
        self, line: str | None = None, *, text: str | None = None, about: str | None = None, interrupt: bool = False
    ) -> None:
        """Have the owl say one of its lines, perhaps about a player, or else this text."""
        if not all(isinstance(it, _TEXT_OR_NONE) for it in (line, text, about)):  # or the room would not load again
            raise TypeError(f"the owl takes only text, not {line!r}, {text!r} and {about!r}")
        owl.say(self._engine, line, text=text, about=about, interrupt=interrupt)

    def announce(self, event: Event) -> None:
        check_event(event)
        self._engine.announce(event)

    def tell(self, player: str, event: Event) -> None:
        check_event(event, player)
        self._engine.tell(player, event)

    # What it keeps about each player

    def recall(self, player: Player, kind: type[Record]) -> Record:
        """What this mechanic keeps about a player, or a fresh `kind()`. Changes to it count once it is kept."""
        return msgspec.convert(player.records[self.name], kind) if self.name in player.records else kind()

    def keep(self, player: Player, record: Struct) -> None:
        player.records[self.name] = msgspec.msgpack.decode(msgspec.msgpack.encode(record))
        self._engine.save(player)
        self._engine.told_alone.first[player.id] = None
