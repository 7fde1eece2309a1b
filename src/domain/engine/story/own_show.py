"""The show that a host has put in place of the server's. Its words and looks apply at once, and its acts next round.

The room's record only names shows. Whoever opens the room, or passes it a `SetShow`, hands it them in `room.shows`.
"""

from msgspec.structs import replace

from ....languages.shipped import ENGLISH
from ...wire.base import Refused
from ...wire.internal import SERVERS_SHOW, ChosenShow, GetShow, SetShow
from ..records import ShowChoice
from ..room import Room
from ..screens import shared_views
from .show import SHOW_VIEW, Show


def get_show(room: Room, _caller: str | None, _command: GetShow) -> ChosenShow:
    choice = room.record.show
    return ChosenShow(choice.latest, choice.revision, acts_wait=choice.acts != choice.latest)


def set_show(room: Room, caller: str | None, command: SetShow) -> ChosenShow:
    choice = room.record.show
    if command.show != choice.latest:  # so a save that is sent again is no conflict
        if command.over not in (None, choice.revision):
            raise Refused("show changed", detail="The show was changed elsewhere since you opened it.")
        if (latest := room.shows.get(command.show)) is None:
            raise Refused("busy", detail="The show was not saved. Save it again.")
        acts = command.show if _with_acts_of(room.show, latest) == latest else choice.acts
        revision = 0 if command.show == SERVERS_SHOW else max(choice.revision + 1, room.now)
        play(room, ShowChoice(revision, command.show, acts))
    return get_show(room, caller, GetShow())


def begin_round(room: Room) -> None:
    play(room, replace(room.record.show, acts=room.record.show.latest))


def play(room: Room, choice: ShowChoice) -> None:
    """The server's show stands in for one that could not be read."""
    acts, latest = (room.shows.get(it) or room.shows[SERVERS_SHOW] for it in (choice.acts, choice.latest))
    room.record.show, room.show = choice, latest if acts is latest else _with_acts_of(acts, latest)
    room.delta.urgent = True
    room.mechanics.touch_all()
    shared_views.show(room, SHOW_VIEW, _view(room))


def _view(room: Room) -> dict[str, object]:
    choice, show = room.record.show, room.show
    return {
        "revision": choice.revision,
        "title": show.title,
        "accent": show.accent,
        "theme": show.theme,
        "logo": bool(show.logo),
        "languages": [language for language in show.words if language != ENGLISH],
        "actsWait": choice.acts != choice.latest,
    }


def _with_acts_of(playing: Show, latest: Show) -> Show:
    opening = {act.opening_line for act in playing.acts}
    lines = {line: ms for line, ms in playing.lines.items() if line in opening} | latest.lines
    return replace(latest, acts=playing.acts, challenges=playing.challenges, lines=lines)
