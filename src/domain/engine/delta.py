"""What has changed since the last commit: records to store, and events to tell."""

from dataclasses import dataclass, field

from ..wire.base import Event, Transition
from ..wire.panel import Panel
from .records import Player, Score


@dataclass(slots=True)
class Delta:
    events: list[Event] = field(default_factory=list)
    personal: list[tuple[str, Event, int]] = field(default_factory=list)  # each with how many `events` came before it
    taps: dict[str, int] = field(default_factory=dict)  # on each target
    transitions: list[Transition] = field(default_factory=list)
    players: dict[str, Player] = field(default_factory=dict)
    scores: dict[str, Score] = field(default_factory=dict)
    mechanics: dict[str, bytes] = field(default_factory=dict)
    forgotten: set[str] = field(default_factory=set)
    blobs: dict[str, bool] = field(default_factory=dict)  # whether a mechanic has begun to hold each, or released it
    errors: list[BaseException] = field(default_factory=list)
    panel: Panel | None = None
    ticked: bool = False
    urgent: bool = False  # the story or the moderator moved, so counters do not wait their turn
    restarts: bool = False  # everyone needs a snapshot
    wiped: bool = False  # everything that was stored is gone

    def __bool__(self) -> bool:
        stored = self.players or self.scores or self.mechanics or self.forgotten or self.blobs
        return bool(self.events or self.personal or self.panel or self.restarts or stored)
