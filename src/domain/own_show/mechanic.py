"""Keeping the host's show with the room. Its words and looks apply at once, and its acts with the next round."""

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from ..engine.mechanic import Mechanic, call
from ..engine.room import Room
from ..engine.show import Show
from ..whole_show import WholeShow
from ..wire.base import Refused
from .wire import AmendShow, GetShow, KeptShow, SetShow

PAGE_LANGUAGES = ("en", "ru")


class Shows(Struct, frozen=True):
    """`earlier` has the acts that this round began with, while they differ from those of the latest.

    A revision is a time and no checksum, against which a guest could test guesses at the show's secrets.
    """

    revision: int = 0
    own: WholeShow | None = None
    earlier: WholeShow | None = None


class OwnShow(Mechanic):
    name = "show"
    lasting = True
    state: Shows

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._servers = room.show
        self._view: dict[str, object] = {}

    @property
    def latest(self) -> Show:
        return self.state.own or self._servers

    @call("server", anytime=True, aside=True)
    def get_show(self, _player: str | None, command: GetShow) -> KeptShow:
        revision = self.state.revision
        return KeptShow(revision, self.state.earlier is not None, None if command.has == revision else self.latest)

    @call("server", anytime=True)
    def set_show(self, player: str | None, command: SetShow) -> KeptShow:
        if command.show != self.state.own:  # so a save that is sent again is no conflict
            if command.over not in (None, self.state.revision):
                raise Refused("show changed", detail="The show was changed elsewhere since you opened it.")
            latest, playing = command.show or self._servers, self.room.show
            earlier = None if _with_acts_of(playing, latest) == latest else _only_acts_of(playing)
            revision = max(self.state.revision + 1, self.room.now) if command.show else 0
            self._play(Shows(revision, command.show, earlier))
        return self.get_show(player, GetShow())

    @call("server", anytime=True)
    def amend_show(self, player: str | None, command: AmendShow) -> KeptShow:
        return self.set_show(player, SetShow(convert(to_builtins(self.latest) | command.fields, WholeShow)))

    def opened(self) -> None:
        self._play(self.state)

    def begin_round(self) -> None:
        if self.state.earlier:
            self._play(replace(self.state, earlier=None))

    def view(self) -> object:
        return self._view

    def _play(self, shows: Shows) -> None:
        self.state = shows
        show = self.room.show = _with_acts_of(shows.earlier, self.latest) if shows.earlier else self.latest
        self._view = {
            "revision": shows.revision,
            "title": show.title,
            "accent": show.accent,
            "theme": show.theme,
            "logo": bool(show.logo),
            "languages": [language for language in show.words if language not in PAGE_LANGUAGES],
            "actsWait": shows.earlier is not None,
        }


def _with_acts_of(playing: Show, latest: Show) -> Show:
    opening = {act.opening_line for act in playing.acts}
    lines = {line: ms for line, ms in playing.lines.items() if line in opening} | latest.lines
    return replace(latest, acts=playing.acts, challenges=playing.challenges, lines=lines)


def _only_acts_of(show: Show) -> Show:
    return WholeShow(title=show.title, acts=show.acts, challenges=show.challenges, lines=show.lines)
