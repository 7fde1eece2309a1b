"""A real room on a fake clock, with no server. Each call and each tick ends with a commit."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, TypeVar

from ...domain import protocol
from ...domain.engine import loop
from ...domain.engine.hooks.bots import Outcome
from ...domain.engine.hooks.catalog import Catalog
from ...domain.engine.hooks.hooks import Hooks
from ...domain.engine.players import presence
from ...domain.engine.screens.counters import take_delta
from ...domain.engine.story.show import Show
from ...domain.game import Game, catalog_with
from ...domain.wire.base import Command, Event, Refused
from ...shows.files import show_of, show_of_toml
from ..bots.rehearsal import Rehearsal
from ..simulation.evening import DUSK
from ..simulation.shadow_store import ShadowStore, fingerprint
from ..traffic import ByteRations
from .screens import Screens, snapshot_as_sent, through_json

Heard = TypeVar("Heard", bound=Event)
Kind = TypeVar("Kind", bound=Hooks)


class Room:
    """Opens with `guests` joined, in an act that plays these mechanics with these `options`.

    `show` has more fields of the show, or is a whole show as TOML. A guest's id is their name in small letters.
    Every mechanic's answers are checked, and one that fails raises `MechanicFailed`, with its error as the cause.
    """

    def __init__(
        self,
        *mechanics: type[Hooks],
        guests: Iterable[str] = ("ann", "bob"),
        options: Mapping[str, object] | None = None,
        show: Mapping[str, object] | str | None = None,
        seed: int = 1,
        game: Game | None = None,
    ) -> None:
        self.game = game or _game_of(mechanics, options or {}, show or {}, seed)
        self.game.catalog.checked.update(self.game.catalog.mechanics.values())
        self.engine = self.game.open_room(DUSK, ByteRations())
        self.store, self.screens = ShadowStore(), Screens(self.engine)
        self.errors: list[BaseException] = []
        self._bots, self._starts = Rehearsal(Random(seed)), 0
        self.join(*guests)
        self.wait_until(lambda: self.engine.record.head_count == len(self.engine.present))

    # Guests and the host

    def join(self, *guests: str, bot: bool = False) -> None:
        for guest in guests:
            presence.arrive(self.engine, guest, bot)
            loop.apply(self.engine, guest, protocol.Register(guest.title()))
        self.commit()

    def leave(self, *guests: str) -> None:
        """Their phones disconnect. Their characters go a few seconds later."""
        for guest in guests:
            presence.depart(self.engine, guest)

    def call(self, guest: str | None, command: Command) -> Any:
        """The reply. Raises `Refused` if the call is."""
        reply = loop.apply(self.engine, guest, command)
        self.commit()
        return (
            through_json(reply, protocol.Me)
            if isinstance(command, protocol.GetMe | protocol.Register) and reply
            else reply
        )

    def refusal(self, guest: str | None, command: Command) -> Refused:
        """The refusal that a call gets, having checked that it changed nothing."""
        before = fingerprint(self.engine, guest or "")
        try:
            loop.apply(self.engine, guest, command)
        except Refused as refusal:
            assert fingerprint(self.engine, guest or "") == before, f"{command} was refused, but changed the room"
            return refusal
        raise AssertionError(f"{command} was not refused")

    def host(self, command: Command) -> Any:
        """A moderator's call, with any step of the story that it makes due."""
        reply = self.call(None, command)
        self.work()
        return reply

    def start(self, kind: str) -> protocol.ChallengeView:
        """Start a challenge, and wait through its introduction."""
        self._starts += 1
        self.host(protocol.StartChallenge(kind, f"test {self._starts}"))
        self.wait_until(lambda: self.now >= self.challenge.starts_at)
        return self.challenge

    # Time

    @property
    def now(self) -> int:
        return self.engine.now

    def wait(self, ms: int) -> None:
        for _ in range(ms // loop.TICK_MS):
            self.tick()

    def wait_until(self, condition: Callable[[], object], most_ms: int = 120_000) -> int:
        """Returns the game time that it took."""
        began = self.now
        while not condition():
            assert self.now - began < most_ms, f"it had not happened after {most_ms} ms"
            self.tick()
        return self.now - began

    def restart(self, *, away_ms: int = 0, reconnect: bool = True) -> None:
        """The server dies, and opens the room again from what was stored."""
        online, self._bots = self.engine.online, Rehearsal(Random(self.now))
        self.engine = self.game.open_room(self.now + away_ms, ByteRations(), self.store.load(self.engine))
        for guest, bot in online.items() if reconnect else ():
            presence.arrive(self.engine, guest, bot)
        self.commit()

    # What each screen sees

    @property
    def state(self) -> protocol.Snapshot:
        """What a page that opens now is sent."""
        return snapshot_as_sent(self.engine)

    @property
    def screen(self) -> protocol.Snapshot:
        """What a page that has been open all along shows. It may be a tick or two behind `state`."""
        return self.screens.state

    @property
    def challenge(self) -> protocol.ChallengeView:
        challenge = self.state.challenge
        assert challenge, "no challenge is running"
        return challenge

    def phone(self, guest: str) -> dict[str, Any]:
        """What this guest alone has been shown, by the mechanic's name. It follows with the next tick."""
        return self.screens.own[guest]

    def me(self, guest: str) -> protocol.Profile:
        """This guest's record, with their points and counts."""
        profile: protocol.Profile = self.call(guest, protocol.GetMe()).player
        return profile

    @property
    def panel(self) -> protocol.Panel:
        """What the host was last told."""
        assert self.screens.panel
        return self.screens.panel

    def heard(self, kind: type[Heard]) -> list[Heard]:
        """The events of this type that everyone has been told."""
        return [event for event in self.screens.events if isinstance(event, kind)]

    def told(self, guest: str, kind: type[Heard]) -> list[Heard]:
        return [event for event in self.screens.personal[guest] if isinstance(event, kind)]

    def mechanic(self, kind: type[Kind]) -> Kind:
        return self.engine.mechanics[kind]

    # The server's own work, which the methods above do by themselves

    def tick(self, ms: int = loop.TICK_MS) -> None:
        loop.pass_time(self.engine, self.now + ms)
        loop.tick(self.engine)
        self._bots.act(self.engine, self._call_for_bot)
        self.commit()
        self.work()

    def commit(self) -> None:
        loop.settle(self.engine)
        delta = take_delta(self.engine)
        self.errors += delta.errors
        self.store.commit(self.engine, delta)
        self.screens.follow(self.engine, delta)

    def work(self) -> None:
        """Apply the steps of the story that are due, as a worker would."""
        for transition in self.engine.due:
            self.call(None, transition)

    def _call_for_bot(self, bot: str, command: Command) -> Outcome:
        try:
            return loop.apply(self.engine, bot, command)
        except Refused as refusal:
            return refusal


def _game_of(
    mechanics: tuple[type[Hooks], ...], options: Mapping[str, object], show: Mapping[str, object] | str, seed: int
) -> Game:
    shipped = catalog_with().mechanics.values()
    catalog = catalog_with(*(kind for kind in mechanics if kind not in shipped))
    listed = {kind.name: {} if number else dict(options) for number, kind in enumerate(mechanics)}
    return Game(_show_of(show, listed, catalog), random=Random(seed), catalog=catalog)


def _show_of(given: Mapping[str, object] | str, listed: dict[str, dict[str, object]], catalog: Catalog) -> Show:
    if isinstance(given, str):
        show = show_of_toml(given.encode(), catalog.show)
    else:
        acts = [{"name": "test", "mechanics": listed or {"walking": {}}}, {"name": "dawn"}]
        show = show_of({"title": "A test", "acts": acts, **given}, catalog.show)
    catalog.check(show)
    return show
