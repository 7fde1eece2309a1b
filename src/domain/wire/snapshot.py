"""The engine's part of the room's public state. `protocol` adds the fields that shipped mechanics declare."""

from typing import Any

from .base import Counter, Event, Message, Point
from .challenges import ChallengeView
from .parts import Goal, Person, Playing, Setting, Tally, TopRow
from .people import Walker

OWL_LINES_KEPT = 8


class Targets(Message, frozen=True, kw_only=True, omit_defaults=True):  # type: ignore[misc]
    """Every number that grows with the crowd."""

    more: dict[str, int] = {}  # noqa: RUF012


class Limits(Counter, tag="limits"):
    """The steadied head count, the multiplier, and the targets that follow from them."""

    players: int
    k: float
    limits: Targets

    def apply(self, state: Any) -> None:
        state.limits = self


class Reveal(Message, kw_only=True, omit_defaults=True):
    """The round's true numbers, as they stood when the owl revealed them and onward."""

    more: dict[str, Any] = {}  # noqa: RUF012


class Finale(Message, omit_defaults=True):
    """Where the finale stands. `reveal` is withheld until the act that shows it."""

    step: int
    reveal: Reveal | None = None


class OwlSpoke(Event, tag="owl", omit_defaults=True):
    """The owl says a known `line` (perhaps about someone) or free `text`. It replaces lines that would end later
    than it starts."""

    started_at: int
    until: int
    line: str | None = None
    text: str | None = None
    about: Person | None = None

    def apply(self, state: Any) -> None:
        # Line after line would pile up between snapshots, so the oldest give way.
        state.owl = [*(line for line in state.owl if line.until <= self.started_at), self][-OWL_LINES_KEPT:]


class Snapshot(Message, kw_only=True):
    """The whole public state of the room, bounded however large the crowd.

    `acts` names the show's acts, and `playing` is the one in play. `sceneStages` is the final scene's number.
    `act` counts regroups. `views` has what each mechanic shows, and `plugins` those that bring a JS module.
    `ending` is null until the last act, and then `won` or `lost`. `tied` is as in the `top` event.
    """

    round: int
    scene: int
    scene_stages: int
    setting: Setting
    acts: list[str]
    playing: Playing
    plugins: list[str]
    act: int
    ready: bool
    now: int
    limits: Limits
    goal: Goal
    crowd: int
    auto: bool
    locked: bool
    finale: Finale | None
    reveal: Reveal | None
    challenge: ChallengeView | None
    walkers: list[Walker]
    bushes: list[Point]
    owl: list[OwlSpoke]
    top: list[TopRow]
    tied: int = 0
    views: dict[str, Any]
    boon: int
    doubled_until: int
    ending: str | None
    tally: Tally | None = None
