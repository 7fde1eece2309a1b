"""The CPU time of every call to the rules, and of the tick, in a small room and a large one.

Each figure is a median in µs, less the cost of reading the clock. Exits with 1 if a row grows more than threefold,
other than those that must visit every player. Two players act; the rest stand by, with points.
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import click

from hellowin.application.traffic import ByteRations
from hellowin.client import commands as c
from hellowin.domain import protocol as internal
from hellowin.domain.engine import loop
from hellowin.domain.engine.players import presence
from hellowin.domain.engine.players.scores import award
from hellowin.domain.engine.room import Room
from hellowin.domain.engine.screens.counters import take_delta
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.game import Game, catalog_with
from hellowin.domain.mechanics.boss.mechanic import BossMechanic
from hellowin.domain.mechanics.flyers.mechanic import FlyersMechanic
from hellowin.domain.mechanics.question.wire import GetAnswers
from hellowin.domain.tuning import Tuning
from hellowin.domain.wire.base import Command, name_of
from hellowin.shows.files import classic
from ops.bench.support.rig import header, row

VISIT_EVERYONE = ("player.search", "ranking", "teams", "wipe", "jump: dawn")
MOST_GROWTH = 3
ENDLESS = Tuning(pumpkin_base=1, pumpkin_per_player=0, dice_base=10**6, dice_cooldown_ms=0, boss_hp_base=10**6)
Timed = Callable[[], object]


def crowded_room(players: int) -> Room:
    random = Random(1)
    room = Game(classic().show, ENDLESS, random=random).open_room(1_793_469_600_000, ByteRations())
    for player in map(str, range(players)):
        presence.arrive(room, player)
        loop.apply(room, player, c.Register(f"Guest {player}"))
        award(room, player, random.randrange(200))
    room.record.head_count = players
    return room


def tour(room: Room, player: str, other: str) -> Iterator[tuple[str, Timed]]:
    """One of everything but a wipe, in an order in which nothing is refused."""

    def call(command: Command) -> tuple[str, Timed]:
        return name_of(type(command)), partial(loop.apply, room, player, command)

    def jump(act: str) -> tuple[str, Timed]:
        return call(c.Jump(room.round.number, *room.show.numbers_of(room.show.find(act, 0, None))))

    def pass_time(ms: int = loop.TICK_MS) -> Iterator[tuple[str, Timed]]:
        room.now += ms
        yield f"tick: {room.act.name}", partial(loop.tick, room)
        yield "news for a commit", partial(take_delta, room)

    def due() -> tuple[str, Timed]:
        loop.settle(room)
        return call(room.due[0])

    yield call(c.Reset(room.round.number))
    yield from map(call, (c.GetMe(), c.Register(f"Guest {player}"), c.Emote("🎃"), c.TakeMug()))
    yield from pass_time(10_000)
    yield call(c.NextScene(0, force=True))
    yield due()
    yield from map(call, (c.Move(50, 95), c.Click("pumpkin-1")))
    yield due()
    yield from map(call, (c.LaunchSpecial(), c.LaunchWave()))
    yield call(c.Shoot(f"f{room.mechanics[FlyersMechanic].state.launched}"))
    yield from pass_time()
    yield jump("dice")
    yield from map(call, (c.Roll(1), c.OwlRoll()))
    yield from pass_time()
    yield jump("cursed")
    for errand in (c.TakeBeer("pumpkin-1"), c.Clink(other)):
        yield call(errand)
        yield from pass_time(20_000)
    yield from map(call, (c.Drink(), c.NextStep(6, force=True)))
    yield due()
    loop.apply(room, other, c.SayWord("spoon"))
    yield from map(call, (c.SayWord("rapier"), c.Cure(other), c.Strike()))
    room.mechanics[BossMechanic].state.ends_at = room.now + 60_000  # as in an evening with a length
    yield "dazzle", partial(loop.apply, room, other, c.Dazzle())
    yield from pass_time()
    yield call(c.StartChallenge("vote", f"round {room.round.number}"))
    vote = room.record.challenges_started
    yield from map(call, (c.ActInChallenge(vote, 1), c.SkipChallenge(vote)))
    yield "snapshot", partial(snapshot_of, room)
    yield from map(call, (c.Pause(on=False), c.SetMultiplier(1), c.SetBonus("bar", 1), c.SetAutopilot(on=False)))
    yield from map(call, (c.SetBots(0), c.LockRoom(on=False), c.SetPace(None), c.OwlSay(line="cheer")))
    yield from map(call, (internal.GardenEffect(player, 0, room.round.number), internal.OpenGarden()))
    yield from map(call, (c.Rename(player, "Renamed"), c.Kick(player), c.Admit(player), c.Ban(other)))
    loop.apply(room, None, c.Ban(other, on=False))
    for removed in (player, other):
        loop.apply(room, removed, c.Register(f"Guest {removed}"))
    yield "depart", partial(presence.depart, room, player)
    yield "arrive", partial(presence.arrive, room, player)
    yield from map(
        call,
        (internal.GetShow(), internal.SetShow(internal.SERVERS_SHOW), c.GetResults([player]), GetAnswers([player])),
    )
    # Last, since they empty the CPU's cache.
    yield "jump: dawn", jump("dawn")[1]
    room.round.ending, room.mechanics[BossMechanic].state.act = "lost", room.show.find("boss", 0, None)
    yield call(c.Rematch(room.round.number))
    yield from map(call, (c.SetTeams(2), c.SetTeams(0), c.GetRanking(), c.Search("nobody")))


def cpu_us(work: Timed) -> float:
    began = time.thread_time_ns()
    work()
    return (time.thread_time_ns() - began) / 1000


def measure(players: int, samples: int) -> dict[str, float]:
    room, random = crowded_room(players), Random(2)
    times: dict[str, list[float]] = {}
    for _ in range(samples):
        for name, work in tour(room, *map(str, random.sample(range(players), 2))):
            times.setdefault(name, []).append(cpu_us(work))
    times["wipe"] = [cpu_us(partial(loop.apply, room, None, c.Wipe(room.round.number)))]
    if missing := set(map(name_of, catalog_with().methods)) - set(times):
        sys.exit(f"The tour leaves out {', '.join(sorted(missing))}")
    clock_us = min(cpu_us(int) for _ in range(1000))
    return {name: statistics.median(taken) - clock_us for name, taken in sorted(times.items())}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--players", type=int, nargs=2, default=(100, 10_000))
@click.option("--samples", type=int, default=200)
def main(players: tuple[int, int], samples: int) -> None:
    small, large = (measure(count, samples) for count in players)
    header("Call", *(f"{count:,} players" for count in players), "Ratio")
    for name in small:
        row(name, *(f"{it:.1f}" for it in (small[name], large[name], large[name] / small[name])))
    if grown := [name for name in small if name not in VISIT_EVERYONE and large[name] > small[name] * MOST_GROWTH]:
        sys.exit(f"These grow with the crowd: {', '.join(grown)}")


if __name__ == "__main__":
    main()
