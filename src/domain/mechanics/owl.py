"""The owl, who says one thing at a time."""

from ..owl_lines import LINE_MS
from ..room import Room
from ..wire.base import Refused
from ..wire.commands import OwlSay
from ..wire.events import OwlSpoke

TEXT_MS, TEXT_MS_PER_LETTER = 2500, 55


def talking_until(room: Room) -> int:
    lines = room.round.owl
    return lines[-1].until if lines else 0


def say(room: Room, line: str, *, about: str | None = None, interrupt: bool = False) -> None:
    start = room.now if interrupt else max(room.now, talking_until(room))
    _speak(room, OwlSpoke(start, start + LINE_MS[line], line, about=room.person(about)))


def say_for_moderator(room: Room, _caller: str | None, command: OwlSay) -> None:
    text = " ".join((command.text or "").split())
    if command.line in LINE_MS and command.line:
        say(room, command.line, interrupt=True)
    elif text and command.line is None:
        _speak(room, OwlSpoke(room.now, room.now + TEXT_MS + TEXT_MS_PER_LETTER * len(text), text=text))
    else:
        raise Refused("bad request", detail=f"Give `text`, or as `line` one of: {', '.join(LINE_MS)}")


def _speak(room: Room, spoken: OwlSpoke) -> None:
    room.round.owl = [*(line for line in room.round.owl if room.now < line.until <= spoken.started_at), spoken]
    room.announce(spoken)
