"""The evening's numbers in one record: the engine's, and those of every mechanic that ships."""

from typing import TYPE_CHECKING

from msgspec import defstruct, structs

from .engine.hooks.declarations import declared
from .engine.settings import RoomSettings
from .mechanics import shipped

if TYPE_CHECKING:
    from .mechanics.beer.mechanic import BeerSettings
    from .mechanics.boss.mechanic import BossSettings
    from .mechanics.dice.mechanic import DiceSettings
    from .mechanics.flyers.mechanic import FlyersSettings
    from .mechanics.riddle.settings import RiddleSettings
    from .mechanics.ritual.stages import RitualSettings

    class Tuning(
        RoomSettings,
        BeerSettings,
        BossSettings,
        DiceSettings,
        FlyersSettings,
        RiddleSettings,
        RitualSettings,
        frozen=True,
    ): ...
else:  # a Struct can inherit fields from only one class
    _fields = [
        (it.name, it.type, it.default) for kind in shipped() for it in structs.fields(declared(kind, "settings"))
    ]
    Tuning = defstruct("Tuning", _fields, bases=(RoomSettings,), module=__name__, kw_only=True)
