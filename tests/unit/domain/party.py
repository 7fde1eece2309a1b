"""The test room with the classic show in it, and a guest who knows how to play it."""

from dataclasses import replace
from random import Random

from hypothesis import settings
from msgspec import msgpack

from hellowin.application.simulation.evening import DUSK as DUSK
from hellowin.application.testing.screens import through_json
from hellowin.application.traffic import ByteRations
from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain import protocol
from hellowin.domain.engine import loop
from hellowin.domain.engine.field.characters import walker_of
from hellowin.domain.mechanics.ritual.spots import PUMPKINS
from hellowin.domain.policy.view import Phase, phase_of
from hellowin.domain.tuning import Tuning
from hellowin.domain.wire.internal import SetShow
from hellowin.shows.stored import id_of, stored_form
from hellowin.testing import Room
from tests.support.games import classic_game

DAY, SUNSET, NIGHT = 1, 2, 3
HOST = None
seeded = settings(derandomize=True, database=None, deadline=None)


class LoadedDice(Random):
    """Throws 1-1-1 unless a test has queued something else, and is otherwise an ordinary seeded generator."""

    def __init__(self):
        super().__init__(1)
        self.throws = []

    def randrange(self, *bounds):
        if bounds != (216,):
            return super().randrange(*bounds)
        return self.throws.pop(0) if self.throws else 0


class Party(Room):
    """Starts `at` a scene or a step, with `players` joined and counted."""

    def __init__(self, at=0, players=("ann",), policy=None, game=None, **tuning):
        guests = crowd(players) if isinstance(players, int) else players
        super().__init__(guests=guests, game=game or classic_game(policy, LoadedDice(), **tuning))
        if at:
            self.jump(at)
        self.forget()

    @property
    def room(self):
        return self.engine

    def reloaded(self, policy=None, **tuning):
        """A room opened from what has been committed."""
        return self._changed(policy, tuning).open_room(self.now, ByteRations(), self.store.load(self.engine))

    def restart(self, policy=None, *, reconnect=True, away_ms=0, **tuning):
        self.game = self._changed(policy, tuning)
        super().restart(away_ms=away_ms, reconnect=reconnect)

    def _changed(self, policy, tuning):
        settings = Tuning(**tuning) if tuning else self.room.tuning
        return replace(self.game, tuning=settings, policy=policy or self.room.judge.policy, random=LoadedDice())

    # Calls

    def offer(self, show, over=None):
        """The command that saves a show, which the room has been handed as its ticker would."""
        self.room.shows[blob := id_of(stored_form(show))] = show
        return SetShow(blob, over)

    def jump(self, at):
        show = self.room.show
        index = [phase_of(show, it) for it in range(len(show.acts))].index(at) if isinstance(at, Phase) else at
        self.host(c.Jump(self.room.round.number, *show.numbers_of(index)))

    def move_on(self, force=False):
        part = self.room.progress
        self.host(c.NextScene(part.scene, force) if part.step is None else c.NextStep(part.step + 1, force))

    def click(self, element, times=1, player="ann"):
        replies = [loop.apply(self.room, player, c.Click(element)) for _ in range(times)]
        self.commit()
        return replies[-1]

    def finish(self, *elements, player="ann"):
        """Click these, or else every pumpkin, to their last stage of the scene."""
        for name in elements or PUMPKINS:
            element = self.element(name)
            for _ in range(element.stage, element.stage_max):
                self.click(name, self.element(name).threshold, player)
                self.work()

    def run_errand(self, player, command):
        walk = self.call(player, command).walk
        self.tick()
        self.wait_until(lambda: self.room.now >= walk.arrives_at)

    def fetch_mug(self, player="ann"):
        in_bar = self.phase is Phase.BAR
        self.wait_until(lambda: self.state.bar.mugs or not in_bar)
        self.run_errand(player, c.TakeMug() if in_bar else c.TakeBeer("pumpkin-1"))

    def drink(self, player="ann"):
        self.fetch_mug(player)
        self.run_errand(player, c.Clink())
        return self.call(player, c.Drink())

    def shoot(self, kind="witch", player="ann"):
        return self.call(player, c.Shoot(self.host(c.LaunchSpecial(kind)).flyer))

    def roll(self, player="ann", throw=0):
        self.room.random.throws.append(throw)
        self.wait_until(lambda: self.room.now >= self.me(player).open_at)
        return self.call(player, c.Roll(self.me(player).attempt + 1))

    def arm(self, player="ann"):
        assert self.call(player, c.SayWord("rapier")).correct

    def meet_goal(self):
        """Ann plays until the scene or step is ready, or the boss is beaten. She clicks whatever is open."""
        room, part = self.room, self.room.progress
        for _ in range(2000):
            if part.ready or room.progress is not part:
                return
            self._take_a_turn()
        raise AssertionError(f"stuck in {self.phase}")

    def _take_a_turn(self):
        room = self.room
        match self.phase:
            case Phase.BAR:
                self.drink()
            case Phase.DICE:
                self.roll(throw=215)
            case Phase.CURSED if room.goal.done < room.goal.need:
                self.drink()
            case Phase.CURSED:
                self.shoot("zombie")
            case Phase.BOSS:
                self.call("ann", c.Strike() if self.walker().armed else c.SayWord("rapier"))
            case _:
                self.finish(*(element.id for element in self.state.elements if element.open))
        self.work()

    def play_to_dawn(self):
        while self.phase is not Phase.DAWN:
            part = self.room.progress
            self.meet_goal()
            if self.room.progress is part:
                self.move_on()

    # What can be seen

    @property
    def phase(self):
        return phase_of(self.room.show, self.room.progress.index)

    def element(self, name):
        return next(element for element in self.state.elements if element.id == name)

    @property
    def events(self):
        return self.screens.events

    @property
    def personal(self):
        return self.screens.personal

    def me(self, guest="ann"):
        return super().me(guest)

    def walker(self, player="ann"):
        return through_json(walker_of(self.room, self.room.present[player]), protocol.Walker)

    def owl_lines(self):
        return [spoken.line for spoken in self.heard(e.OwlSpoke)]

    def forget(self):
        self.events.clear()
        self.personal.clear()

    def fingerprint(self):
        room = self.room
        return msgpack.encode(
            (room.record, room.players, room.scores, room.errands, list(room.visible.members), room.mechanics.states())
        )


def crowd(size):
    """Ann and enough others."""
    return ["ann", *(f"guest-{number}" for number in range(1, size))][:size]
