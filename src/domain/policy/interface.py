"""What a policy decides. The engine decides none of it itself."""

from typing import Protocol

from ..wire.parts import Goal
from .view import ElementView, RoomView


class RitualPolicy(Protocol):
    """Asked after each batch of commands and each tick, never for a single click.

    Answers must follow from the view alone: a policy keeps no state, since a restart or a standby would not have it.
    """

    def stage_max(self, room: RoomView, element: ElementView) -> int:
        """The last stage that the element can reach in this scene."""

    def threshold(self, room: RoomView, element: ElementView) -> int:
        """The clicks that its next stage takes; at least 1."""

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        """Whether it takes clicks now. If not, they are answered `locked`."""

    def is_due(self, room: RoomView, element: ElementView) -> bool:
        """Whether it should move to its next stage."""

    def is_ready(self, room: RoomView) -> bool:
        """Whether the scene or step has met its goal. Once true, it stays ready."""

    def goal(self, room: RoomView) -> Goal:
        """What every screen tells the crowd to do, and how far it has come."""
