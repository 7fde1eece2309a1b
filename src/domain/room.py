"""The room in memory: its stored records, and the indexes over them that keep every rule cheap."""

import operator
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from .names import skeleton
from .news import News
from .phase import Phase, phase_of
from .policy.interface import RitualPolicy
from .ranking import Ranking
from .records import Core, Part, Player, Round, Score
from .tuning import Tuning
from .wire.base import Counter, Event
from .wire.events import Limits
from .wire.internal import Transition
from .wire.views import Goal, Person, Targets

Guard = Callable[[Callable[[], Any]], Any]
"""Runs code that the server's owner added, and raises `TimeoutError` if it takes too long."""


@dataclass(slots=True)
class Stage:
    """The characters whom everyone sees, least recently active first, and the news of them that is still owed."""

    members: OrderedDict[str, None] = field(default_factory=OrderedDict)
    owed: OrderedDict[str, Literal["walker", "move"]] = field(default_factory=OrderedDict)
    zombies_waiting: OrderedDict[str, None] = field(default_factory=OrderedDict)
    last_active: str | None = None
    walker_bytes: float = 0
    effect_bytes: float = 0
    credited_at: int = 0
    rotated_at: int = 0


@dataclass(slots=True)
class HeadCount:
    """The count that is waiting to be accepted, since when, and since when the accepted one has been wrong."""

    candidate: int = -1
    held_since: int = 0
    wrong_since: int | None = None


@dataclass(slots=True)
class Rate:
    """How fast the goal is being met, in its own units a second."""

    key: tuple[object, ...] = ()
    sampled_at: int = 0
    gained_at: int = 0
    samples: int = 0
    done: tuple[int, ...] = ()
    per_s: tuple[float, ...] = ()
    limits: Limits | None = None


class Room:
    """Rules change `core`, `players` and `scores`, and note what they did in `news`. The rest is rebuilt on load.

    `now` is game time in Unix ms. `awake_ms` counts only time in which the room was running, for timeouts.
    """

    def __init__(
        self,
        tuning: Tuning,
        policy: RitualPolicy,
        random: Random,
        core: Core,
        players: Iterable[Player] = (),
        scores: Iterable[Score] = (),
        guard: Guard = operator.call,
    ) -> None:
        self.guard = guard
        self.wipe_refusal: str | None = None  # why no backup could be made now
        self.tuning = tuning
        self.policy = policy
        self.random = random
        self.core = core
        self.now = core.now
        self.awake_ms = 0
        self.ticked_at: int | None = None
        self.news = News()
        self.online: dict[str, bool] = {}  # player → is a bot
        self.knocking: OrderedDict[str, str] = OrderedDict()  # turned away by the lock → the name typed
        self.head_count = HeadCount()
        self.rate = Rate()
        self.just_shot: dict[str, tuple[int, set[str | None]]] = {}
        self.launches: deque[int] = deque(maxlen=8)
        self.limits = Limits(0, 1, 1, Targets(1, 1, 1, 1, 1, 1, 1, 1))
        self.goal = Goal("", 0, 0)
        self.due: list[Transition] = []
        self.told: dict[type[Counter], tuple[Counter | None, int]] = {}  # the last one sent, and when the next may be
        self.seat(players, scores)

    def seat(self, players: Iterable[Player], scores: Iterable[Score]) -> None:
        """Take these as all of the players. Each character has a while to reconnect."""
        self.players = {player.id: player for player in sorted(players, key=lambda player: player.number)}
        self.scores = {score.id: score for score in scores}
        everyone = self.players.values()
        self.present = {player.id: player for player in everyone if player.character}
        self.people = sum(not player.bot for player in self.present.values())
        self.named = sum(bool(player.name) for player in everyone)
        self.banned = {player.id for player in everyone if player.banned}
        self.reconnecting = OrderedDict.fromkeys(self.present)
        self.absent: OrderedDict[str, int] = OrderedDict()  # player → when the character leaves, soonest first
        gone = sorted((p.left_at, p.id) for p in everyone if p.left_as and not p.bot)
        self.away = OrderedDict((player, left_at) for left_at, player in gone)  # who may have merely lost the network
        self.name_holders = {skeleton(player.name): player.id for player in everyone if player.name}
        self.name_marks: dict[str, int] = {}  # the last number given to a taken name
        self.disposable: OrderedDict[str, None] = OrderedDict()
        self.nameless_gardeners: OrderedDict[str, None] = OrderedDict()
        for player in everyone:
            self.weigh(player)
        self.ranking = Ranking()
        ranked = sorted((self.scores[p.id] for p in everyone if is_ranked(p)), key=lambda score: score.placed)
        self.ranking.fill({score.id: score.points for score in ranked})
        self.errands = sorted(
            (player.character.errand.due_at, 0, player.id)
            for player in self.present.values()
            if player.character and player.character.errand
        )
        self.errands_set = 0
        members = [player for player in self.core.on_stage if player in self.present]
        # What the last leader still owed is not stored, so all of it is told again.
        self.stage = Stage(OrderedDict.fromkeys(members), OrderedDict.fromkeys(members, "walker"))

    @property
    def round(self) -> Round:
        return self.core.round

    @property
    def part(self) -> Part:
        return self.core.round.part

    @property
    def phase(self) -> Phase:
        part = self.core.round.part
        return phase_of(self.tuning, part.scene, part.step)

    def weigh(self, player: Player) -> None:
        """Note whether a full room may drop this record: nobody would miss it, or it has only a garden to its name."""
        self.disposable.pop(player.id, None)
        self.nameless_gardeners.pop(player.id, None)
        if player.banned or player.character or (is_ranked(player) and self.scores[player.id].points):
            return
        if not player.has_garden:
            self.disposable[player.id] = None
        elif player.bot or not player.name:
            self.nameless_gardeners[player.id] = None

    def person(self, player: str | None) -> Person | None:
        """Someone's name as it is now, so that a removed name shows nowhere."""
        if player is None:
            return None
        record = self.players.get(player)
        return Person(player, record.name if record else "")

    def announce(self, event: Event) -> None:
        self.news.events.append(event)

    def tell(self, player: str, event: Event) -> None:
        self.news.personal.append((player, event, len(self.news.events)))

    def save(self, player: Player) -> None:
        self.news.players[player.id] = player


def is_ranked(player: Player) -> bool:
    return bool(player.name) and not player.bot
