"""The parts from which events, replies and the snapshot are made."""

from typing import Annotated, Literal

from msgspec import Meta

from .base import Message, Point

LOOK_CHOICES = 8
Choice = Annotated[int, Meta(ge=0, lt=LOOK_CHOICES)]
Dice = tuple[int, int, int]
Minutes = Literal[5, 15, 30]
BonusGoal = Literal["bar", "drinks", "zombies", "boss"]
ElementType = Literal["pumpkin", "bonfire", "circle"]
FlyerKind = Literal["fly", "duck", "chicken", "crow", "bat", "ghost", "bird", "witch", "zombie"]
Depth = Literal["far", "middle", "near"]
Mug = Literal["full", "clinked"]
Setting = Literal["bar", "day", "sunset", "night", "moon", "dawn"]


class Look(Message):
    """A character's appearance: one of eight choices for each part."""

    body: Choice = 0
    color: Choice = 0
    hat: Choice = 0


class Walk(Message):
    """A polyline covered at even speed. Someone standing has a path of one point."""

    path: list[Point]
    started_at: int
    arrives_at: int


class Walker(Message, omit_defaults=True):
    """A character. One whose `act` is behind the room's stands at `home` with empty hands (see `regroup`)."""

    id: str
    name: str
    look: Look
    home: Point
    act: int
    walk: Walk
    mug: Mug | None = None
    zombie: bool = False
    armed: bool = False
    costume: str | None = None
    bot: bool = False


class ElementState(Message):
    """Something to click. `clicks` counts toward the next stage; one that is not `open` answers `locked`."""

    id: str
    type: ElementType
    x: float
    y: float
    size: Literal["small", "medium", "large"]
    stage: int
    clicks: int
    threshold: int
    stage_max: int
    open: bool


class Ruling(Message):
    """What the policy now says of a group of elements."""

    elements: list[str]
    threshold: int
    stage_max: int
    open: bool


class Targets(Message, frozen=True):  # type: ignore[misc]
    """Every number that grows with the crowd: clicks for a stage, then the size of each goal."""

    pumpkin: int
    bonfire: int
    circle: int
    bar: int
    drinks: int
    zombies: int
    boss: int
    dice: int


class Goal(Message, omit_defaults=True):
    """What the crowd should do now, and how far it has come.

    The client shows `translations[language]`, else its own words for `key`, else `text`.
    `also` is a second goal to be met alongside. `after` is work, in the same units, that follows in this scene.
    """

    text: str
    done: int
    need: int
    key: str | None = None
    translations: dict[str, str] = {}  # noqa: RUF012
    also: "Goal | None" = None
    after: int = 0


class Pouring(Message):
    """A batch of mugs on its way to the counter."""

    since: int
    until: int
    batch: int


class Bar(Message):
    """The counter in scene 0."""

    mugs: int
    pouring: Pouring | None


class Person(Message):
    """Someone named in the story. A removed name is empty."""

    id: str
    name: str


class DiceTable(Message):
    """The room's dice. `winner` is null until `won`, and stays null if the owl won."""

    sixes: int
    owl_rolls: int
    won: bool
    winner: Person | None
    cooldown_ms: int


class Boss(Message):
    """FrankenPHP's health."""

    hp: int
    max: int


class Riddle(Message):
    """The clue to the magic word. `hint` rises from 0 to 3 and uncovers `mask`. A `custom` text has no translation.

    `translations` has the mask for each language that spells the word in its own alphabet.
    """

    text: str
    custom: bool
    hint: int
    mask: str
    translations: dict[str, str] = {}  # noqa: RUF012


class Reveal(Message):
    """The round's true numbers, as they stood when the owl revealed them and onward. `transitions` are stage-ups."""

    clicks: int
    burnt: int
    transitions: int
    shots: int
    mugs: int
    zombies: int
    strikes: int
    rolls: int
    last_pumpkin: Person | None


class Finale(Message, omit_defaults=True):
    """Where the finale stands. `reveal` is withheld until step 4."""

    step: int
    reveal: Reveal | None = None


class TopRow(Message):
    """One of the ten best players."""

    id: str
    name: str
    points: int
