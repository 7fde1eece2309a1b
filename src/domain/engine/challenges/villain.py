"""While the ending can still be lost, each challenge is a point for the room or for the villain."""

from ...wire.parts import Tally
from ..records import Run
from ..room import Room

SHORTEST_MINUTES = 5
TURNOUT_SWAY = 2  # per cent


def ending_is_ahead(room: Room) -> bool:
    kinds, ahead = room.catalog.mechanics, room.show.acts[room.progress.index + 1 :]
    return any(name in kinds and kinds[name].decides_ending for act in ahead for name in act.mechanics)


def sway(room: Room, run: Run, percent: int) -> None:
    """A longer evening has more challenges, so each counts for less."""
    if ending_is_ahead(room):
        share = percent * SHORTEST_MINUTES / (room.record.host.pace or SHORTEST_MINUTES)
        room.round.boons[run.kind] = room.round.boons.get(run.kind, 0) + share
        run.boon = round(run.boon + share, 1)


def score(room: Room, run: Run) -> None:
    """A challenge that has swayed nothing itself goes to the room if half of the room took part."""
    if not (run.boon or room.mechanics.challenges[run.kind].among_guests):
        sway(room, run, TURNOUT_SWAY if len(room.notes) * 2 >= max(1, run.heads) else -TURNOUT_SWAY)
    tally = room.round.tally
    room.round.tally = Tally(tally.room + (run.boon > 0), tally.villain + (run.boon < 0))
