"""The owl, who says one thing at a time."""

from ...wire.base import Refused
from ...wire.commands import OwlSay
from ...wire.snapshot import OwlSpoke
from ..room import Room

USUAL_LINE_MS = 4000
TEXT_MS, TEXT_MS_PER_LETTER = 2500, 55
LONGEST_TEXT = 280
MOST_QUEUED = 6


def reading_ms(text: str) -> int:
    return TEXT_MS + TEXT_MS_PER_LETTER * len(text)


def talking_until(room: Room) -> int:
    lines = room.round.owl
    return lines[-1].until if lines else 0


def say(
    room: Room, line: str | None, *, text: str | None = None, about: str | None = None, interrupt: bool = False
) -> None:
    """A line waits its turn unless it interrupts. When many are waiting already, it is left unsaid."""
    start = room.now if interrupt else max(room.now, talking_until(room))
    waiting = [earlier for earlier in room.round.owl if room.now < earlier.until <= start]
    if len(waiting) < MOST_QUEUED:
        text = text and text[:LONGEST_TEXT]
        takes_ms = reading_ms(text) if text else room.show.lines.get(line or "", USUAL_LINE_MS)
        room.round.owl = [*waiting, OwlSpoke(start, start + takes_ms, line, text, room.person(about))]
        room.announce(room.round.owl[-1])


def say_for_moderator(room: Room, _caller: str | None, command: OwlSay) -> None:
    text = " ".join((command.text or "").split())
    if command.line in room.show.lines:
        say(room, command.line, interrupt=True)
    elif text and command.line is None:
        say(room, None, text=text, interrupt=True)
    else:
        raise Refused("bad request", detail=f"Give `text`, or as `line` one of: {', '.join(room.show.lines)}")
