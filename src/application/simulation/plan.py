"""What to simulate, and what came of it."""

from msgspec import Struct

from ...domain.protocol import Reveal
from ...domain.wire.base import Message
from ...domain.wire.parts import Goal, Minutes


class Plan(Struct, frozen=True):
    """`idle` players join and never act. `leaving` ones go during the middle scene. Both are shares, from 0 to 1.

    `bots` are rehearsal bots, which come on top of the players.
    """

    players: int
    seed: int = 1
    pace: Minutes | None = None
    idle: float = 0
    leaving: float = 0
    bots: int = 0


class ActReport(Message):
    """`k` and `goal` are as it ended; `eased` counts the times that the autopilot lowered `k`."""

    name: str
    scene: int
    step: int | None
    seconds: float
    k: float
    goal: Goal
    eased: int
    owl_rolls: int
    forced: bool


class Stretch(Message):
    """One act's goal or one challenge, without a break. `verb` is the call that was accepted most, or empty."""

    name: str
    verb: str
    start_ms: int
    end_ms: int


class Report(Message):
    """`stuck` names the first act that had to be forced, or that never ended. `faults` are as on the panel."""

    plan: Plan
    dawn: bool
    stuck: str | None
    forces: int
    seconds: float
    parts: list[ActReport]
    commands: int
    refusals: dict[str, int]
    reveal: Reveal
    faults: list[str]
    ending: str | None
    timeline: list[Stretch]
