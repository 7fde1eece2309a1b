"""A room on a fake clock, with a store and a transition worker that are a few lines each."""

from collections import defaultdict
from random import Random

import pytest
from hypothesis import settings
from msgspec import msgpack

from hellowin.domain import engine
from hellowin.domain.bulletin import take_news
from hellowin.domain.field import PUMPKINS
from hellowin.domain.mechanics import presence
from hellowin.domain.mechanics.walkers import walker_of
from hellowin.domain.phase import STEPS, Phase
from hellowin.domain.records import Core, Player, Score
from hellowin.domain.snapshots import snapshot_of
from hellowin.domain.tuning import Tuning
from hellowin.domain.wire import commands as c
from hellowin.domain.wire import events as e
from hellowin.domain.wire.base import Refused
from hellowin.policy import LockstepPolicy

DUSK = 1_793_469_600_000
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


class Party:
    """Starts `at` a scene or a step, with `players` joined and counted. Each call and tick ends with a commit."""

    def __init__(self, at=0, players=("ann",), policy=None, **tuning):
        self.room = engine.open_room(Tuning(**tuning), policy or LockstepPolicy(), LoadedDice(), DUSK)
        self.events, self.personal, self.errors, self.panel = [], defaultdict(list), [], None
        self._stored = {Player: {}, Score: {}}
        self.join(*(crowd(players) if isinstance(players, int) else players))
        self.wait_until(lambda: self.room.core.head_count == len(self.room.present))
        if at:
            self.jump(at)
        self.forget()

    # Time and the server's own work

    def commit(self):
        engine.settle(self.room)
        news = take_news(self.room)
        self.events += news.events
        self.errors += news.errors
        self.panel = news.panel or self.panel
        for player, event, _position in news.personal:
            self.personal[player].append(event)
        for kind, changed in ((Player, news.players), (Score, news.scores)):
            stored = self._stored[kind]
            for player in list(stored) if news.wiped else news.forgotten:
                stored.pop(player, None)
            stored.update({player: msgpack.encode(record) for player, record in changed.items()})

    def work(self):
        """Apply the moves that are due."""
        for transition in self.room.due:
            self.call(HOST, transition)

    def tick(self, ms=engine.TICK_MS):
        self.room.now += ms
        engine.tick(self.room)
        self.commit()
        self.work()

    def wait(self, ms):
        for _ in range(ms // engine.TICK_MS):
            self.tick()

    def wait_until(self, condition, most_ms=120_000):
        """The game time that it took."""
        began = self.room.now
        while not condition():
            assert self.room.now - began < most_ms, "it never happened"
            self.tick()
        return self.room.now - began

    def reloaded(self, policy=None, **tuning):
        """A room opened from what has been committed."""
        room = self.room
        core = msgpack.decode(msgpack.encode(room.core), type=Core)
        records = [[msgpack.decode(it, type=kind) for it in stored.values()] for kind, stored in self._stored.items()]
        settings = Tuning(**tuning) if tuning else room.tuning
        return engine.open_room(settings, policy or room.policy, LoadedDice(), room.now, core, *records)

    def restart(self, policy=None, *, reconnect=True, **tuning):
        online, self.room = self.room.online, self.reloaded(policy, **tuning)
        for player, bot in online.items() if reconnect else ():
            presence.arrive(self.room, player, bot)
        self.commit()

    # Calls

    def call(self, player, command):
        reply = engine.apply(self.room, player, command)
        self.commit()
        return reply

    def host(self, command):
        reply = self.call(HOST, command)
        self.work()
        return reply

    def refusal(self, player, command):
        """The refusal that a call gets, having checked that it changed nothing."""
        before = self.fingerprint()
        with pytest.raises(Refused) as refused:
            engine.apply(self.room, player, command)
        assert self.fingerprint() == before
        assert not self.room.news
        return refused.value

    def join(self, *players, bot=False):
        for player in players:
            presence.arrive(self.room, player, bot)
            engine.apply(self.room, player, c.Register(player.title()))
        self.commit()

    def leave(self, *players):
        for player in players:
            presence.depart(self.room, player)

    def jump(self, at):
        scene, step = (self.room.tuning.final_scene, STEPS.index(at)) if isinstance(at, Phase) else (at, None)
        self.host(c.Jump(self.room.round.number, scene, step))

    def move_on(self, force=False):
        part = self.room.part
        self.host(c.NextScene(part.scene, force) if part.step is None else c.NextStep(part.step + 1, force))

    def click(self, element, times=1, player="ann"):
        replies = [engine.apply(self.room, player, c.Click(element)) for _ in range(times)]
        self.commit()
        return replies[-1]

    def finish(self, *elements, player="ann"):
        """Click these, or else every pumpkin, to their last stage of the scene."""
        for name in elements or PUMPKINS:
            element = self.room.round.elements[name]
            for _ in range(element.stage, element.stage_max):
                self.click(name, element.threshold, player)
                self.work()

    def run_errand(self, player, command):
        walk = self.call(player, command).walk
        self.tick()
        self.wait_until(lambda: self.room.now >= walk.arrives_at)

    def fetch_mug(self, player="ann"):
        in_bar = self.room.phase is Phase.BAR
        self.wait_until(lambda: self.room.part.mugs or not in_bar)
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
        room, part = self.room, self.room.part
        for _ in range(2000):
            if part.ready or room.part is not part:
                return
            self._take_a_turn()
        raise AssertionError(f"stuck in {room.phase}")

    def _take_a_turn(self):
        room = self.room
        match room.phase:
            case Phase.BAR:
                self.drink()
            case Phase.DICE:
                self.roll(throw=215)
            case Phase.CURSED if room.part.drinks < room.limits.limits.drinks:
                self.drink()
            case Phase.CURSED:
                self.shoot("zombie")
            case Phase.BOSS:
                self.call("ann", c.Strike() if self.walker().armed else c.SayWord("rapier"))
            case _:
                self.finish(*(name for name, element in room.round.elements.items() if element.open))
        self.work()

    def play_to_dawn(self):
        while self.room.phase is not Phase.DAWN:
            part = self.room.part
            self.meet_goal()
            if self.room.part is part:
                self.move_on()

    # What can be seen

    @property
    def state(self):
        return snapshot_of(self.room)

    def element(self, name):
        return next(element for element in self.state.elements if element.id == name)

    def me(self, player="ann"):
        return engine.apply(self.room, player, c.GetMe()).player

    def walker(self, player="ann"):
        return walker_of(self.room, self.room.present[player])

    def heard(self, kind):
        return [event for event in self.events if type(event) is kind]

    def told(self, player, kind):
        return [event for event in self.personal[player] if type(event) is kind]

    def owl_lines(self):
        return [spoken.line for spoken in self.heard(e.OwlSpoke)]

    def forget(self):
        self.events.clear()
        self.personal.clear()

    def fingerprint(self):
        room = self.room
        return msgpack.encode((room.core, room.players, room.scores, room.errands, list(room.stage.members)))


def crowd(size):
    """Ann and enough others."""
    return ["ann", *(f"guest-{number}" for number in range(1, size))][:size]
