"""The moderator's switches and dials. Every value is absolute, so a repeat is harmless."""

from ..room import Room
from ..wire.commands import LockRoom, Pause, SetAutopilot, SetBonus, SetBots, SetMultiplier


def pause(room: Room, _caller: str | None, command: Pause) -> None:
    room.round.paused = command.on


def set_multiplier(room: Room, _caller: str | None, command: SetMultiplier) -> None:
    if command.k < room.core.host.k:
        room.part.helped_at_ms = room.part.played_ms
    room.core.host.k, room.core.host.pace = command.k, None


def set_bonus(room: Room, _caller: str | None, command: SetBonus) -> None:
    room.round.bonus[command.goal] = command.value


def set_autopilot(room: Room, _caller: str | None, command: SetAutopilot) -> None:
    if command.on and not room.core.host.auto and room.part.scene == 0:
        room.part.waited_ms = room.part.elapsed_ms  # the evening starts now, however long the lobby was open
        room.rate.key = ()
    room.core.host.auto = command.on


def set_bots(room: Room, _caller: str | None, command: SetBots) -> None:
    room.core.host.bots = command.count


def lock_room(room: Room, _caller: str | None, command: LockRoom) -> None:
    room.core.host.locked = command.on
