"""Where the story stands, as the screens are told it."""

import msgspec

from ...wire.events import Stakes
from ...wire.parts import Playing
from ...wire.snapshot import Reveal
from ..challenges.villain import ending_is_ahead
from ..room import Room


def playing(room: Room) -> Playing:
    mechanics = {
        it.name: {name: msgspec.to_builtins(getattr(it.options, name)) for name in it.shown_options}
        for it in room.mechanics.playing
    }
    return Playing(room.progress.index, room.act.name, mechanics, room.act.scenery, room.act.reveal, room.is_over)


def stakes(room: Room) -> Stakes:
    round_ = room.round
    ending = (round_.ending or "won") if room.is_over else None
    return Stakes(round_.boon, round_.doubled_until, ending, round_.tally if ending_is_ahead(room) else None)


def figures(room: Room) -> Reveal:
    shapes = room.catalog.shapes
    return shapes.fill(Reveal, shapes.side_by_side(Reveal, room.mechanics.latest("figures"), room.round.figures))


def reveal(room: Room) -> Reveal | None:
    """The round's figures, once the show has come to them."""
    return figures(room) if any(act.reveal for act in room.show.acts[: room.progress.index + 1]) else None
