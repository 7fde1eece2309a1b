"""What has changed since the last commit: records to store, and events to tell."""

from msgspec import Struct

from ..wire.base import Event, Transition
from ..wire.panel import Panel
from .records import Player, Score


class Delta(Struct):
    events: list[Event] = []
    personal: list[tuple[str, Event, int]] = []  # each with how many `events` came before it
    taps: list[str] = []  # the target of each
    transitions: list[Transition] = []
    players: dict[str, Player] = {}
    scores: dict[str, Score] = {}
    mechanics: dict[str, bytes] = {}
    forgotten: set[str] = set()
    blobs: dict[str, bool] = {}  # whether a mechanic has begun to hold each, or released it
    errors: list[BaseException] = []
    panel: Panel | None = None
    ticked: bool = False
    urgent: bool = False  # the story or the moderator moved, so counters do not wait their turn
    restarts: bool = False  # everyone needs a snapshot
    wiped: bool = False  # everything that was stored is gone

    def __bool__(self) -> bool:
        stored = self.players or self.scores or self.mechanics or self.forgotten or self.blobs
        return bool(self.events or self.personal or self.panel or self.restarts or stored)
