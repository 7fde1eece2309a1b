"""What is stored: one `Core` for the room, and a `Player` and a `Score` for each identity.

These types are stored format 1. `Player` and `Score` are stored as arrays, so add fields last, with defaults.
"""

from typing import Literal

from msgspec import Struct, field

from .field import SPOTS
from .wire.base import Point
from .wire.events import FlyerLaunched, OwlSpoke
from .wire.panel import Fault
from .wire.views import BonusGoal, Look, Minutes, Mug, Pouring, Walk


class Errand(Struct, array_like=True):
    """What happens when a character's walk ends."""

    kind: Literal["counter", "pumpkin", "clink", "recover"]
    target: str
    due_at: int


class Character(Struct, array_like=True):
    """A player's figure on the field, as of `act`. In a later act it stands at home with empty hands."""

    act: int
    walk: Walk
    mug: Mug | None = None
    zombie: bool = False
    armed: bool = False
    errand: Errand | None = None


class Player(Struct, array_like=True):
    """An identity. It has a name once registered, and a character while it is here."""

    id: str
    name: str = ""
    look: Look | None = None
    bot: bool = False
    banned: bool = False
    home: Point = (0.0, 0.0)
    character: Character | None = None
    number: int = 0  # order of arrival
    costume: str | None = None
    garden_serial: int = 0
    roll_round: int = 0
    attempt: int = 0
    throws: bytes = b""  # the latest attempts' dice, one byte each
    roll_open_at: int = 0
    name_fixed: bool = False  # by the moderator
    has_garden: bool = False
    garden_since: int = 0
    former_name: str = ""  # before the moderator removed them, for the moderator alone
    admitted: bool = False  # past the lock
    left_as: Character | None = None  # to carry on from, on coming back
    left_at: int = 0


class Score(Struct, array_like=True, gc=False):
    """Apart from `Player`, since it changes with every click and must be small."""

    id: str
    points: int = 0
    clicks: int = 0
    shots: int = 0
    mugs: int = 0
    cures: int = 0
    strikes: int = 0
    rolls: int = 0
    placed: int = 0  # the order in which points were reached, which breaks ties


class Element(Struct, array_like=True):
    """Its progress, who clicked it last, and the policy's latest ruling on it."""

    stage: int = 0
    clicks: int = 0
    first_stage: int = 0  # when the scene began
    last_player: str | None = None
    threshold: int = 1
    stage_max: int = 0
    open: bool = False


class Figures(Struct):
    """A round's running totals, for the reveal."""

    clicks: int = 0
    burnt: int = 0
    transitions: int = 0
    shots: int = 0
    mugs: int = 0
    zombies: int = 0
    strikes: int = 0
    rolls: int = 0
    last_pumpkin: str | None = None


class Part(Struct):
    """The current scene or step. Entering the next one replaces it."""

    scene: int = 0
    step: int | None = None
    elapsed_ms: int = 0  # of play: an empty, paused or frozen room adds nothing
    ready: bool = False
    leaving: bool = False  # the next scene or step is due
    drinks: int = 0
    zombies: int = 0
    mugs: int = 0
    pouring: Pouring | None = None
    boss_awake: bool = False
    damage: int = 0
    boss_beaten: bool = False
    helped_at_ms: int = 0
    waited_ms: int = 0  # of `elapsed_ms`, for the guests to arrive

    @property
    def played_ms(self) -> int:
        return self.elapsed_ms - self.waited_ms


class Round(Struct):
    """One run of the story. A reset replaces it."""

    number: int = 1
    part: Part = field(default_factory=Part)
    elements: dict[str, Element] = field(default_factory=lambda: {name: Element() for name in SPOTS})
    figures: Figures = field(default_factory=Figures)
    paused: bool = False
    bonus: dict[BonusGoal, int] = field(default_factory=dict)
    spent_ms: int = 0  # of the pace's budget, by earlier parts
    sixes: int = 0
    last_six: str | None = None
    owl_rolls: int = 0
    dice_won: bool = False
    owl: list[OwlSpoke] = field(default_factory=list)


class Sky(Struct):
    """Flyers and zombies that are out, and those waiting their turn."""

    flyers: dict[str, FlyerLaunched] = field(default_factory=dict)
    launched: int = 0
    queued: int = 0
    next_flyer_at: int = 0
    next_zombie_at: int = 0


class Host(Struct):
    """The moderator's choices, which outlive a reset."""

    k: float = 1.0
    auto: bool = False
    pace: Minutes | None = None
    bots: int = 0
    locked: bool = False
    faults: list[Fault] = field(default_factory=list)


class Core(Struct):
    """Everything but the players. Its size does not grow with the crowd, so every commit writes it whole."""

    now: int = 0
    act: int = 1
    act_began_at: int = 0
    wipes: int = 0
    arrivals: int = 0
    head_count: int = 0
    on_stage: list[str] = field(default_factory=list)
    round: Round = field(default_factory=Round)
    sky: Sky = field(default_factory=Sky)
    host: Host = field(default_factory=Host)
    placings: int = 0
    exits: list[str] = field(default_factory=list)  # who has left the stage, though the phones have not been told yet
