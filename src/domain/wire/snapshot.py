"""The engine's part of the room's public state. `protocol.Snapshot` adds the mechanics' fields."""

from typing import Any

from .base import Message, Point
from .events import OwlSpoke
from .records import Finale, Limits, Reveal, Walker
from .views import Goal, Playing, Setting, TopRow


class RoomSnapshot(Message):
    """`acts` names the show's acts, and `playing` is the one in play. `sceneStages` is the final scene's number.

    `act` counts regroups. `views` has what each mechanic shows, and `plugins` those that bring a JS module.
    `ending` is null until the last act, and then `won` or `lost`.
    """

    round: int
    scene: int
    scene_stages: int
    setting: Setting
    acts: list[str]
    playing: Playing
    plugins: list[str]
    act: int
    ready: bool
    now: int
    limits: Limits
    goal: Goal
    crowd: int
    auto: bool
    locked: bool
    finale: Finale | None
    reveal: Reveal | None
    walkers: list[Walker]
    bushes: list[Point]
    owl: list[OwlSpoke]
    top: list[TopRow]
    views: dict[str, Any]
    boon: int
    doubled_until: int
    ending: str | None
