"""Checking the room against a second set of books: the engine's own, and those that each mechanic keeps."""

from msgspec import to_builtins

from ...domain.engine.delta import Delta
from ...domain.engine.hooks.invariants import BrokenRule, require
from ...domain.engine.room import Room
from ...domain.engine.screens.story import figures
from ...domain.engine.story.goals import keys_of
from ...domain.engine.story.schedule import is_played
from ...domain.wire.base import Command, Message
from ...domain.wire.events import SceneEntered, StepEntered


class Referee:
    """Watches one round, from its start."""

    def __init__(self, room: Room) -> None:
        self._room = room
        catalog = room.catalog
        self._books = {
            name: kind.invariants(room.mechanics[kind])
            for name, kind in catalog.mechanics.items()
            if name in room.mechanics
        }
        self._keepers = {command: self._books.get(it.mechanic or "") for command, it in catalog.methods.items()}
        self._scene, self._step = room.progress.scene, room.progress.step
        self.slips = [slip for books in self._books.values() for slip in books.slips]

    def check_reply(self, player: str, command: Command, reply: Message | None) -> None:
        if books := self._keepers[type(command)]:
            books.replied(player, command, reply)

    def _may_pass(self, due: int, entered: int) -> bool:
        """Only acts for longer evenings may be passed over."""
        return entered >= due and not any(is_played(self._room, act) for act in self._room.show.acts[due:entered])

    def check_commit(self, delta: Delta) -> None:
        for event in delta.events:
            if isinstance(event, SceneEntered):
                require(self._may_pass(self._scene + 1, event.scene), "no scene is skipped or repeated")
                self._scene = event.scene
            elif isinstance(event, StepEntered):
                final, due = self._room.show.final_scene, 0 if self._step is None else self._step + 1
                require(self._may_pass(final + due, final + event.step), "no step is skipped or repeated")
                self._step = event.step
        told = to_builtins(figures(self._room))
        told |= told.pop("more", {})
        for mechanic, books in self._books.items():
            for player, event, _position in delta.personal:
                books.heard(event, player)
            for event in delta.events:
                books.heard(event, None)
            books.committed()
            for name, counted in books.figures.items():
                if (shown := told.get(keys_of(self._room, mechanic).peek(name), 0)) != to_builtins(counted):
                    raise BrokenRule(f"the reveal is true, but its `{name}` is {shown} and not {counted}")
