"""Running the code of a mechanic from another package, so that whatever it does the room stays whole."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import msgpack

from ..wire.base import Refused
from .catalog import Catalog, declared
from .mechanic import Mechanic
from .plugin_checks import check_event, check_outcome, check_refusal
from .ports import Guard
from .records import Round
from .room import Room


class Plugin:
    """`sound_state` is the mechanic's encoded state after the last piece of its code that ended well."""

    def __init__(self, room: Room, catalog: Catalog, guard: Guard) -> None:
        self.mechanic: Mechanic | None = None
        self.sound_state: bytes | None = None
        self.is_off = False
        self._room, self._catalog, self._guard = room, catalog, guard
        self._running = False

    def run(self, work: Callable[[], object], hook: str) -> Any:
        """The checked answer, or the `Refused` of a call. On any error its events and steps are taken back."""
        if self._running:
            return work()  # its own code calls itself, and the guard would wait for the guard
        delta, round_, progress = self._room.delta, self._room.round, self._room.progress
        shared, personal = len(delta.events), len(delta.personal)
        before = round_.owl, dict(round_.figures), dict(progress.counts), progress.finished, progress.leaving
        self._running = True
        try:
            return self._guard(partial(self._checked, work, hook, shared, personal))
        except Exception:
            del delta.events[shared:], delta.personal[personal:]
            round_.owl, round_.figures, progress.counts, progress.finished, progress.leaving = before
            raise
        finally:
            self._running = False

    def _checked(self, work: Callable[[], object], hook: str, shared: int, personal: int) -> Any:
        room = self._room
        try:
            answer = check_outcome(hook, work(), self._catalog)
        except Refused as refusal:
            if hook != "call":
                raise
            answer = check_refusal(refusal)
        except Exception:
            raise
        except BaseException as error:
            raise RuntimeError(f"a mechanic may not stop the server, but it raised {error!r}") from error
        for event in room.delta.events[shared:]:
            check_event(event)
        for player, event, _position in room.delta.personal[personal:]:
            check_event(event, player)
        msgpack.decode(msgpack.encode(room.round), type=Round)  # it holds what was given to `say` and `advance`
        if self.mechanic:
            self._note_state(self.mechanic)
        return answer

    def _note_state(self, mechanic: Mechanic) -> None:
        if mechanic.name != type(mechanic).name:
            raise TypeError("a mechanic may not change its `name`")
        if (state := msgpack.encode(mechanic.state)) != self.sound_state:
            msgpack.decode(state, type=declared(type(mechanic), "state"))
            self.sound_state = state
