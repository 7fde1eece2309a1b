"""Keeping the host's show with the room. Its words and looks apply at once, and its acts with the next round."""

from msgspec import Struct
from msgspec.structs import replace

from ..engine.mechanic import Mechanic, call
from ..engine.room import Room
from ..engine.show import Show
from ..wire.base import Refused
from .wire import GetShow, KeptShow, SetQuestions, SetShow

AT_ONCE = (
    *("title", "based_on", "theme", "accent", "logo", "welcome", "closing", "villain"),
    *("teams", "riddle", "wifi", "words", "questions"),
)
PAGE_LANGUAGES = ("en", "ru")


class Shows(Struct, frozen=True):
    """`earlier` is the show that this round began with, while its acts differ from those of the latest.

    A revision is a time and no checksum, against which a guest could test guesses at the show's secrets.
    """

    revision: int = 0
    own: Show | None = None
    earlier: Show | None = None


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
            earlier = None if _with_looks_of(latest, playing) == latest else replace(playing, logo=b"", questions=())
            revision = max(self.state.revision + 1, self.room.now) if command.show else 0
            self._play(Shows(revision, command.show, earlier))
        return self.get_show(player, GetShow())

    @call("server", anytime=True)
    def set_questions(self, player: str | None, command: SetQuestions) -> KeptShow:
        return self.set_show(player, SetShow(replace(self.latest, questions=command.questions)))

    def opened(self) -> None:
        self._play(self.state)

    def begin_round(self) -> None:
        if self.state.earlier:
            self._play(replace(self.state, earlier=None))

    def view(self) -> object:
        return self._view

    def _play(self, shows: Shows) -> None:
        self.state = shows
        show = self.room.show = _with_looks_of(self.latest, shows.earlier) if shows.earlier else self.latest
        self._view = {
            "revision": shows.revision,
            "title": show.title,
            "accent": show.accent,
            "theme": show.theme,
            "logo": bool(show.logo),
            "languages": [language for language in show.words if language not in PAGE_LANGUAGES],
            "actsWait": shows.earlier is not None,
        }


def _with_looks_of(latest: Show, playing: Show) -> Show:
    at_once = {field: getattr(latest, field) for field in AT_ONCE}
    opening = {act.opening_line for act in playing.acts}
    lines = {line: ms for line, ms in playing.lines.items() if line in opening} | latest.lines
    return replace(playing, lines=lines, **at_once)
