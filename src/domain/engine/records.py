"""What the engine stores: one `RoomRecord`, and a `Player` and a `Score` for each identity.

`Player` and `Score` are stored as arrays, so add fields last, with defaults.
"""

from typing import Any

from msgspec import Struct, field

from ..wire.base import Point
from ..wire.internal import SERVERS_SHOW
from ..wire.parts import Fault, Look, Minutes, Tally, Walk
from ..wire.snapshot import OwlSpoke
from .story.show import Show

MOST_BOON = 20  # per cent, either way


class Errand(Struct, array_like=True):
    """The `method` of a mechanic that is called when a character's walk ends."""

    mechanic: str
    method: str
    target: str
    due_at: int
    refusal: str | None = None  # for an errand that its player cannot call off: what they are answered if they try


class Character(Struct, array_like=True):
    """A player's figure on the field since the regroup numbered `regroups`. `traits` are what it holds or suffers."""

    regroups: int
    walk: Walk
    traits: dict[str, Any] = {}
    errand: Errand | None = None


class Score(Struct, array_like=True, omit_defaults=True, gc=False):
    """Apart from `Player`, since it changes with every tap and must be small."""

    id: str
    points: int = 0
    placed: int = 0  # the order in which points were reached, which breaks ties
    taps: int = 0
    counts: dict[str, int] = {}
    paced_at: int = 0  # when their latest tap would have been made, at the fastest pace that counts
    notes_for: int = 0  # which challenge the notes are of
    notes: Any = None  # what that challenge keeps about the player, while it runs
    noted_ms: int = 0  # how far into that challenge the last tap that named its moment was made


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
    name_fixed: bool = False  # by the moderator
    former_name: str = ""  # for the moderator alone: the one that they were removed or let in under
    admitted: bool = False  # past the lock
    left_as: Character | None = None  # to carry on from, on coming back
    left_at: int = 0
    has_belongings: bool = False  # outside the room, so the record is worth keeping
    traits: dict[str, Any] = {}  # those that outlast a regroup
    records: dict[str, Any] = {}  # each mechanic's own
    real_score: Score | None = None  # put aside during a rehearsal


class Progress(Struct):
    """How far the act in play has come. Entering the next one replaces it."""

    name: str = ""
    scene: int = 0
    step: int | None = None
    elapsed_ms: int = 0  # an empty, paused or frozen room adds nothing
    waited_ms: int = 0  # of `elapsed_ms`, for the guests to arrive
    helped_at_ms: int = 0
    held_ms: int = 0  # for how long the autopilot has been waiting for the owl
    helps: dict[str, int] = {}  # how often the autopilot took each suggestion
    counts: dict[str, int] = {}
    ready: bool = False
    leaving: bool = False  # the next act is due
    finished: bool = False  # by a mechanic, so that it leaves with no word from the moderator
    challenges: list[str] = []  # the kinds that have been played in it
    arrived_ms: int = 0  # in the lobby: `elapsed_ms` when the latest guest came
    begun: bool = False  # the lobby has been closed
    put_off: list[str] = []  # the planned kinds that the moderator has passed over in it

    @property
    def index(self) -> int:
        return self.scene + (self.step or 0)

    @property
    def played_ms(self) -> int:
        return self.elapsed_ms - self.waited_ms


class Run(Struct):
    """One challenge, from its introduction to the end of its result. It is played from `starts_at` to `ends_at`.

    These moments move after a pause or an outage, so a challenge stores its own as distances from `starts_at`.
    """

    id: int
    kind: str
    starts_at: int
    ends_at: int
    began_at: int
    until: int | None = None  # set with the result
    named: list[tuple[str, int]] = []  # the players whom the result names, each with a figure
    follows: str | None = None  # the kind that starts when this one is over
    boon: float = 0  # what its result did to the odds of the ending, in per cent
    heads: int = 0  # who had a character when it began
    back_at: int = 0  # when its moments last moved
    waits: bool = False  # its result stays until the moderator goes on, or on autopilot until `until`
    ends_act: bool = False  # going on from its result leaves the act, if it waits
    paused_at: int | None = None
    stage: int = 1  # each has its own `starts_at` and `ends_at`


class Weave(Struct, omit_defaults=True):
    """`deck` has the kinds that are still to come before any is repeated. Times count only acts that can be held."""

    deck: list[str] = []
    last: str = ""
    played_ms: int = 0
    gap_ms: int = 0
    act: int = 0
    act_played_ms: int = 0
    planned_ms: int = 0  # the part of the round's `held_ms` that planned challenges took


class Round(Struct):
    """One run of the show. A reset replaces it."""

    number: int = 1
    evening: int = 1  # the round in which this run began, which is an earlier one once an act has been replayed
    progress: Progress = field(default_factory=Progress)
    figures: dict[str, int] = {}
    paused: bool = False
    bonus: dict[str, int] = {}
    spent_ms: int = 0  # of the evening's length, by earlier acts
    owl: list[OwlSpoke] = []
    run: Run | None = None  # the challenge that holds the act
    weave: Weave = field(default_factory=Weave)
    held_ms: int = 0  # by challenges, other than an act's own
    boons: dict[str, float] = {}  # per cent, toward a good ending or against it, by where each came from
    tally: Tally = field(default_factory=Tally)
    doubled_until: int = 0  # points count twice
    ending: str | None = None

    @property
    def boon(self) -> int:
        return max(-MOST_BOON, min(MOST_BOON, round(sum(self.boons.values()))))


class BeforeRehearsal(Struct):
    """What the end of a rehearsal puts back."""

    k: float
    auto: bool
    pace: Minutes | None
    first_scored_round: int


class HostChoices(Struct):
    """The moderator's choices, which outlive a reset."""

    k: float = 1.0
    auto: bool = False
    pace: Minutes | None = None
    bots: int = 0
    locked: bool = False
    faults: list[Fault] = []
    rehearsal: BeforeRehearsal | None = None
    keys: list[int] = []  # of their latest calls that must not act twice


class ShowChoice(Struct, frozen=True):
    """The ids of the host's latest show, and of the one whose acts this round plays. It outlives a wipe.

    A revision is a time and no checksum, against which a guest could test guesses at the show's secrets.
    """

    revision: int = 0
    latest: str = SERVERS_SHOW
    acts: str = SERVERS_SHOW


class RoomRecord(Struct):
    """Everything but the players and the mechanics. It does not grow with the crowd, so each commit writes it whole."""

    now: int = 0
    regroups: int = 1
    regrouped_at: int = 0
    wipes: int = 0
    arrivals: int = 0
    placings: int = 0
    head_count: int = 0
    visible: list[str] = []
    exits: list[str] = []  # who has gone out of view, though the phones have not been told yet
    round: Round = field(default_factory=Round)
    host: HostChoices = field(default_factory=HostChoices)
    first_scored_round: int = 0  # earlier ones were left behind when the scores started afresh
    show: ShowChoice = ShowChoice()
    challenges_started: int = 0
    names_taken: dict[str, str] = {}  # each name of a step, a count or a trait, with the mechanic that used it first


class SavedRoom(Struct):
    """All that a room opens from. `mechanics` has each one's state as msgpack, by its name.

    `shows` are those that the record names, by their ids.
    """

    record: RoomRecord = field(default_factory=RoomRecord)
    players: list[Player] = []
    scores: list[Score] = []
    mechanics: dict[str, bytes] = {}
    shows: dict[str, Show] = {}
