"""Applying a batch's calls to the room, in order, and gathering their replies."""

from typing import NamedTuple

from ...domain.engine import loop
from ...domain.engine.hooks.failure import MechanicFailed
from ...domain.engine.room import Room
from ...domain.wire.base import Command, Refused
from ...domain.wire.commands import GetMe, Register
from ..messages import Batch
from ..rate_limits import rate_limits
from ..replies import BUSY, INTERNAL_ERROR, RATE_LIMITED, Outcome, refusal, success, successes
from .roster import Roster


class CallId(NamedTuple):
    """`position` is None for one of several calls that were applied together."""

    sender: str
    number: int
    position: int | None


class RuleFailed(Exception):
    """A rule raised, so the room in memory can no longer be trusted. The error is the `__cause__`."""

    def __init__(self, call: CallId, command: Command) -> None:
        super().__init__(type(command).__name__)
        self.call = call


class CallTaker:
    """While some calls are known to have failed, none are applied together, so the next error shows its one cause."""

    def __init__(self, room: Room, roster: Roster, failed_calls: set[CallId]) -> None:
        self._room = room
        self._roster = roster
        self._failed_calls = failed_calls
        self._limits, methods = rate_limits(), room.catalog.methods.items()
        self._limit_of = {command: self._limits[method.rate] for command, method in methods}
        self._tied_to_round = {command for command, method in methods if method.caller == "anyone"} - {GetMe, Register}
        self._together = {command for command, method in methods if method.together}

    def answer(self, batch: Batch) -> dict[int, Outcome]:
        """The replies by their calls' positions, and none for a plain `ok`.

        Each web process has limited its own callers, so only those who use several are limited again.
        """
        room, roaming, failed = self._room, self._roster.roaming, self._failed_calls
        replies: dict[int, Outcome] = {}
        kind, is_stale, is_together = Command, False, False
        gathered: list[int] = []
        for position, call in enumerate(batch.calls):
            if type(call.command) is not kind:
                self._apply(batch, gathered, replies)
                kind, gathered = type(call.command), []
                is_stale = 0 < batch.round < room.round.number and kind in self._tied_to_round
                is_together = kind in self._together and not failed
            if failed and (batch.sender, batch.number, position) in failed:
                replies[position] = INTERNAL_ERROR
            elif is_stale:
                replies[position] = BUSY
            elif call.player in roaming and not (call.moderator or self._limit_of[kind].allows(call.player, room.now)):
                replies[position] = RATE_LIMITED
            elif is_together:
                gathered.append(position)
            else:
                self._apply(batch, [position], replies)
        self._apply(batch, gathered, replies)
        return replies

    def age(self) -> None:
        for limit in self._limits.values():
            limit.age(self._room.now)

    def _apply(self, batch: Batch, positions: list[int], replies: dict[int, Outcome]) -> None:
        if not positions:
            return
        first, only = batch.calls[positions[0]], positions[0] if len(positions) == 1 else None
        try:
            if only is None:
                calls = [batch.calls[position] for position in positions]
                given = loop.apply_together(self._room, [it.player for it in calls], [it.command for it in calls])
                replies.update(zip(map(positions.__getitem__, given), successes(given.values()), strict=True))
            elif (reply := loop.apply(self._room, first.player, first.command)) is not None:
                replies[only] = success(reply)
            return
        except Refused as refused:
            if only is not None:
                replies[only] = refusal(refused)
                return
        except (Exception, MechanicFailed) as error:
            raise RuleFailed(CallId(batch.sender, batch.number, only), first.command) from error
        self._apply(batch, positions[: len(positions) // 2], replies)
        self._apply(batch, positions[len(positions) // 2 :], replies)
