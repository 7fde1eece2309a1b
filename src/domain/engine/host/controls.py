"""The moderator's switches and dials. Every value is absolute, so a repeat is harmless."""

from ...wire.base import Refused
from ...wire.commands import LockRoom, Pause, SetAutopilot, SetBonus, SetBots, SetMultiplier
from ..challenges import runner
from ..room import Room
from ..story import lobby
from ..story.goals import keys_of


def pause(room: Room, _caller: str | None, command: Pause) -> None:
    room.round.paused = command.on
    runner.pause(room, on=command.on)


def set_multiplier(room: Room, _caller: str | None, command: SetMultiplier) -> None:
    if command.k < room.record.host.k:
        room.progress.helped_at_ms = room.progress.played_ms
    room.record.host.k, room.record.host.pace = command.k, None


def set_bonus(room: Room, _caller: str | None, command: SetBonus) -> None:
    goals = [keys_of(room, name).peek(goal) for name, kind in room.catalog.mechanics.items() for goal in kind.bonuses]
    if command.goal not in goals:
        raise Refused("bad request", detail=f"`goal` is one of: {', '.join(goals)}")
    room.round.bonus[command.goal] = command.value


def set_autopilot(room: Room, _caller: str | None, command: SetAutopilot) -> None:
    if command.on and not room.record.host.auto:
        lobby.start_autopilot(room)
    room.record.host.auto = command.on


def set_bots(room: Room, _caller: str | None, command: SetBots) -> None:
    if command.count > room.tuning.max_bots:
        raise Refused("bad request", detail=f"This room takes at most {room.tuning.max_bots} bots.")
    room.record.host.bots = command.count


def lock_room(room: Room, _caller: str | None, command: LockRoom) -> None:
    room.record.host.locked = command.on
