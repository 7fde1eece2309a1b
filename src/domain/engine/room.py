"""The room in memory: its stored records, and the indexes over them that keep every rule cheap."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from more_itertools import chunked

from ..names.rules import skeleton
from ..wire.base import Event, Transition
from ..wire.internal import SERVERS_SHOW
from ..wire.parts import Goal, Person
from ..wire.snapshot import Limits
from .delta import Delta
from .hooks.catalog import Catalog
from .hooks.mechanic_set import MechanicSet
from .players.ranking import Ranking
from .records import Player, Progress, RoomRecord, Round, Score
from .screens.rations import Rations
from .screens.told import Told, ToldAlone
from .settings import RoomSettings
from .slices import SLICE, Sliced
from .story.scale import Scale
from .story.show import Act, Show


class Assessment(NamedTuple):
    goal: Goal
    ready: bool


class Judge(Protocol):
    """Has the last word on every goal."""

    @property
    def name(self) -> str: ...

    def assess(self, room: "Room", scale: Scale, usual: Assessment, *, binding: bool) -> Assessment:
        """`usual` is what the act's mechanics say. Unless it is `binding`, the room only asks and nothing changes."""


@dataclass(slots=True)
class Visible:
    """The characters whom everyone sees, least recently active first, and the news of them that is still owed."""

    members: OrderedDict[str, None] = field(default_factory=OrderedDict)
    owed: OrderedDict[str, Literal["walker", "move"]] = field(default_factory=OrderedDict)
    wanted: OrderedDict[str, None] = field(default_factory=OrderedDict)
    last_active: str | None = None
    rotated_at: int = 0


@dataclass(slots=True)
class HeadCount:
    """The count that is waiting to be accepted, since when, and since when the accepted one has been wrong."""

    candidate: int = -1
    held_since: int = 0
    wrong_since: int | None = None


@dataclass(slots=True)
class GoalRate:
    """How fast the goal is being met, in its own units a second."""

    key: tuple[object, ...] = ()
    sampled_at: int = 0
    gained_at: int = 0
    samples: int = 0
    done: tuple[int, ...] = ()
    per_s: tuple[float, ...] = ()
    limits: Limits | None = None


class Room:
    """Rules change `record`, `players` and `scores`, and note what they did in `delta`. The rest is rebuilt on load.

    `now` is game time in Unix ms. `awake_ms` counts only time in which the room was running, for timeouts.
    """

    mechanics: MechanicSet
    scale: Scale

    def __init__(
        self,
        show: Show,
        catalog: Catalog,
        tuning: RoomSettings,
        judge: Judge,
        rations: Rations,
        random: Random,
        record: RoomRecord,
    ) -> None:
        """It has no players until they have been indexed."""
        self.show = show
        self.shows = {SERVERS_SHOW: show}  # by id
        self.catalog = catalog
        self.tuning = tuning
        self.judge = judge
        self.rations = rations
        self.random = random
        self.record = record
        self.now = record.now
        self.awake_ms = 0
        self.ticked_ms = 0  # `awake_ms` at the last tick
        self.tick_ms = 0  # how much time that tick brought
        self.delta = Delta()
        self.wipe_refusal: str | None = None  # why no backup could be made now
        self.wants_panel = True  # False while no moderator is connected
        self.online: dict[str, bool] = {}  # player → is a bot
        self.knocking: OrderedDict[str, str] = OrderedDict()  # turned away by the lock → the name typed
        self.head_count = HeadCount()
        self.rate = GoalRate()
        self.scales: dict[object, Scale] = {}
        self.goal = Goal("", 0, 0)
        self.due: list[Transition] = []
        self.told = Told()

    def index_players(self, players: Iterable[Player], scores: Iterable[Score]) -> Sliced[None]:
        """Take these as all of the players. Each character has a while to reconnect."""
        self.players = {player.id: player for player in sorted(players, key=lambda player: player.number)}
        self.scores = {score.id: score for score in scores}
        self.present: dict[str, Player] = {}
        self.named = 0
        self.banned: set[str] = set()
        self.name_holders: dict[str, str] = {}
        self.name_marks: dict[str, int] = {}  # the last number given to a taken name
        self.disposable: OrderedDict[str, None] = OrderedDict()
        self.displaceable: OrderedDict[str, None] = OrderedDict()
        gone: list[tuple[str, int]] = []
        ranked: list[Score] = []
        for some in chunked(self.players.values(), SLICE):
            yield
            self.present |= {player.id: player for player in some if player.character}
            self.named += sum(bool(player.name) for player in some)
            self.banned |= {player.id for player in some if player.banned}
            self.name_holders |= {skeleton(player.name): player.id for player in some if player.name}
            gone += [(player.id, player.left_at) for player in some if player.left_as and not player.bot]
            ranked += [self.scores[player.id] for player in some if is_ranked(player)]
            for player in some:
                self.note_if_droppable(player)
        self.people = sum(not player.bot for player in self.present.values())
        self.told_alone = ToldAlone(unknown=set(self.present))
        self.notes: dict[str, Any] = {}  # of those who take part in the challenge that is running
        self.reconnecting = OrderedDict.fromkeys(self.present)
        self.absent: OrderedDict[str, int] = OrderedDict()  # player → when the character leaves, soonest first
        # Those who may have merely lost the network.
        self.away = OrderedDict(sorted(gone, key=itemgetter(1)))
        yield
        self.ranking = Ranking()
        self.ranking.fill({score.id: score.points for score in sorted(ranked, key=lambda score: score.placed)})
        yield
        self.errands = sorted(
            (player.character.errand.due_at, 0, player.id)
            for player in self.present.values()
            if player.character and player.character.errand
        )
        self.errands_set = 0
        members = [player for player in self.record.visible if player in self.present]
        # What the last leader still owed is not stored, so all of it is told again.
        self.visible = Visible(OrderedDict.fromkeys(members), OrderedDict.fromkeys(members, "walker"))

    @property
    def round(self) -> Round:
        return self.record.round

    @property
    def progress(self) -> Progress:
        return self.record.round.progress

    @property
    def act(self) -> Act:
        return self.show.acts[self.progress.index]

    @property
    def is_paused(self) -> bool:
        """Whether the act stands still: its clock, its goal and its transitions."""
        return self.record.round.paused or self.record.round.run is not None

    @property
    def is_over(self) -> bool:
        progress = self.record.round.progress
        return progress.scene + (progress.step or 0) == len(self.show.acts) - 1  # every tap asks, so it calls nothing

    def note_if_droppable(self, player: Player) -> None:
        """Note whether a full room may drop this record for anyone, or at least for a guest who registers."""
        self.disposable.pop(player.id, None)
        self.displaceable.pop(player.id, None)
        has_points = self.scores[player.id].points or player.real_score
        if player.banned or player.character or (is_ranked(player) and has_points):
            return
        if not player.has_belongings:
            self.disposable[player.id] = None
        elif not is_ranked(player):
            self.displaceable[player.id] = None

    def person(self, player: str | None) -> Person | None:
        """Someone's name as it is now, so that a removed name shows nowhere."""
        if player is None:
            return None
        record = self.players.get(player)
        return Person(player, record.name if record else "")

    def announce(self, event: Event) -> None:
        self.delta.events.append(event)

    def tell(self, player: str, event: Event) -> None:
        self.delta.personal.append((player, event, len(self.delta.events)))

    def save(self, player: Player) -> None:
        self.delta.players[player.id] = player


def is_ranked(player: Player) -> bool:
    return bool(player.name) and not player.bot
