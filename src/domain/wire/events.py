"""What the server tells clients. Applying each event to a snapshot keeps it equal to the next snapshot."""

from .base import Counter, Event, Point
from .views import (
    Boss,
    Depth,
    Dice,
    DiceTable,
    FlyerKind,
    Goal,
    Person,
    Pouring,
    Reveal,
    Riddle,
    Ruling,
    Setting,
    Targets,
    TopRow,
    Walk,
    Walker,
)

# The story


class SceneEntered(Event, tag="scene"):
    """A scene began, and `ready` is false again. Entering the final scene is followed by `finale` step 0."""

    scene: int
    setting: Setting
    stage_max: int


class StepEntered(Event, tag="finale", omit_defaults=True):
    """A step of the finale began, and `ready` is false again."""

    step: int
    setting: Setting
    reveal: Reveal | None = None


class Ready(Event, tag="ready", omit_defaults=True):
    """The goal is met and the room waits for the moderator."""

    scene: int
    step: int | None = None


class RoundStarted(Event, tag="reset"):
    """A reset, jump or wipe began a new round. A `snapshot` follows; ask `me` again."""

    round: int
    wiped: bool


class StageReached(Event, tag="pumpkin"):
    """A pumpkin, the bonfire or the circle reached a stage, and its clicks start from zero."""

    element: str
    stage: int


class OwlSpoke(Event, tag="owl", omit_defaults=True):
    """The owl says a known `line` (perhaps about someone) or free `text`. It replaces lines that would end later
    than it starts."""

    started_at: int
    until: int
    line: str | None = None
    text: str | None = None
    about: Person | None = None


class FlyerLaunched(Event, tag="flyer"):
    """A flyer or zombie follows `points`, spending equal time between each pair."""

    flyer: str
    kind: FlyerKind
    depth: Depth
    score: int
    points: list[Point]
    launched_at: int
    expires_at: int


class FlyerShot(Event, tag="shot"):
    """A flyer came down. `player` is null for an anonymous shot."""

    flyer: str
    player: str | None


class FlyerEscaped(Event, tag="escaped"):
    """A flyer got away."""

    flyer: str


class PourStarted(Event, tag="pour"):
    """The owl began a batch of mugs, or stopped pouring (null)."""

    pouring: Pouring | None


class OwlRolled(Event, tag="owlRoll"):
    """The owl threw the dice."""

    dice: Dice


class Renamed(Event, tag="name"):
    """Replace this player's name wherever it shows. A removed name is empty."""

    player: str
    name: str


class Regrouped(Event, tag="regroup"):
    """A new act: from `at`, every character of an earlier one stands at `home` with no mug, rapier or spell."""

    act: int
    at: int


class Ping(Event, tag="ping"):
    """The client has been silent for 10 s. Any frame answers."""


# Counters


class Clicks(Counter, tag="clicks"):
    """The round's accepted clicks, and the current count of each element that changed."""

    merges = "elements"

    total: int
    elements: dict[str, int]


class Limits(Counter, tag="limits"):
    """The steadied head count, the multiplier, a wave's size and the targets that follow from them."""

    players: int
    k: float
    burst: int
    limits: Targets


class Rulings(Counter, tag="rulings"):
    """The policy's word on every element. The snapshot's `threshold` and `stageMax` are those of `pumpkin-1`."""

    rulings: list[Ruling]


class GoalMoved(Counter, tag="goal"):
    """The goal or its progress changed."""

    goal: Goal


class Crowd(Counter, tag="crowd"):
    """How many characters there are, on stage or off, whether the autopilot leads, and whether the room is locked."""

    count: int
    auto: bool
    locked: bool


class Mugs(Counter, tag="mugs"):
    """The mugs on the counter."""

    mugs: int


class DiceChanged(Counter, tag="dice"):
    """The room's dice."""

    dice: DiceTable


class BossChanged(Counter, tag="boss"):
    """The boss's health; null until the first rapier wakes it."""

    boss: Boss | None


class RiddleChanged(Counter, tag="riddle"):
    """The riddle; null outside step 6."""

    riddle: Riddle | None


class RevealChanged(Counter, tag="reveal"):
    """The round's numbers, which keep rising after the reveal."""

    reveal: Reveal | None


class Top(Counter, tag="top"):
    """The ten best players."""

    board: list[TopRow]


# The stage: at most 100 characters, within a budget of bytes


class WalkerShown(Event, tag="walker"):
    """A character came on stage, or changed."""

    walker: Walker


class WalkerMoved(Event, tag="move"):
    """A character on stage set off."""

    walker: str
    walk: Walk


class WalkerLeft(Event, tag="leave"):
    """A character left the stage. If it is yours, keep showing it: only `you` removes that."""

    walker: str


class Clinked(Event, tag="clink"):
    """Two mugs met. `partner` is a player, `owl` or a pumpkin; `toast` picks one of eight."""

    walker: str
    partner: str
    toast: int


class Drank(Event, tag="drink"):
    """A character emptied its mug."""

    walker: str


class Rolled(Event, tag="roll"):
    """A character threw the dice."""

    walker: str
    dice: Dice


class Emoted(Event, tag="emote"):
    """A character showed an emoji."""

    walker: str
    emoji: str


class Cured(Event, tag="cure"):
    """One player lifted the spell from another."""

    walker: str
    by: str


class Firework(Event, tag="firework"):
    """Someone set off a firework from their garden."""

    walker: str


# About you alone


class You(Event, tag="you"):
    """Your character, on stage or off; null when you have none. Walks that you ask for come in the reply."""

    walker: Walker | None


class Took(Event, tag="take"):
    """You reached the beer, and there was a mug or there was not."""

    ok: bool


class Removed(Event, tag="removed"):
    """The moderator took you out of the room."""

    banned: bool


class Admitted(Event, tag="admitted"):
    """The moderator lifted your ban or let you into the locked room, so you may register."""


class CandyGiven(Event, tag="candy"):
    """The moderator put candy in your garden, or took a grant back if `amount` is negative."""

    amount: int
