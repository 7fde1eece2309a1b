"""The numbers that the engine plays by, and the base on which a mechanic declares its own."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from ..wire.commands import MAX_BOTS
from .story.show import Show

Amount = Annotated[float, Meta(ge=0, le=1_000_000, description="a number from 0 to 1000000")]
Positive = Annotated[int, Meta(ge=1, le=1_000_000, description="a whole number from 1 to 1000000")]
Millis = Annotated[int, Meta(ge=0, le=3_600_000, description="milliseconds, from 0 to 3600000")]
Interval = Annotated[tuple[Millis, Millis], Meta(description="a range of milliseconds, such as 3000-8000")]


class Settings(Struct, frozen=True, kw_only=True):
    """Each field is a `HELLOWIN_*` setting of the same name, with a default."""

    def wrong(self) -> Iterable[str]:
        """The fields whose values fit their types and still cannot be played with. The server then does not start."""
        return ()

    def doubts(self) -> Iterable[str]:
        """A warning for each value that is allowed, and probably not meant."""
        return ()

    def adapt(self, show: Show) -> Show:
        """The server's show, as these settings change it."""
        return show


class RoomSettings(Settings, frozen=True, kw_only=True):
    walk_speed: Annotated[float, Meta(ge=1, le=10_000, description="units a second, from 1 to 10000")] = 12
    walk_leave_after: Millis = 5000
    top_interval: Millis = 500
    max_players: Positive = 50_000
    max_bots: Annotated[int, Meta(ge=0, le=MAX_BOTS, description="a whole number from 0 to 2000")] = MAX_BOTS
    name_filter: Annotated[bool, Meta(description="true or false")] = True
