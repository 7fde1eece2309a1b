"""The whole public state of the room, bounded however large the crowd."""

from .base import Event, Message, Point
from .events import FlyerLaunched, Limits, OwlSpoke
from .views import Bar, Boss, DiceTable, ElementState, Finale, Goal, Riddle, Setting, TopRow, Walker


class Snapshot(Message):
    """`sceneStages` is the final scene's number. Draw by `setting`, since the list of scenes can be changed."""

    round: int
    scene: int
    scene_stages: int
    setting: Setting
    act: int
    stage_max: int
    threshold: int
    total: int
    ready: bool
    now: int
    limits: Limits
    goal: Goal
    crowd: int
    auto: bool
    locked: bool
    elements: list[ElementState]
    finale: Finale | None
    walkers: list[Walker]
    flyers: list[FlyerLaunched]
    bushes: list[Point]
    bar: Bar
    dice: DiceTable
    boss: Boss | None
    riddle: Riddle | None
    owl: list[OwlSpoke]
    top: list[TopRow]


class SnapshotTaken(Event, tag="snapshot"):
    """Replace all state; later events continue from it. Ask `me` again, in case you missed something about you."""

    state: Snapshot
