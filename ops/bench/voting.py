"""How often the best entry wins, in real rooms whose voters have a known taste.

Each entry has a merit, drawn from a normal distribution. A voter sees that plus a noise of their own for that entry,
`noise` times as wide, and picks whichever looks best. A fifth of the room never votes.
"""

from collections import defaultdict
from collections.abc import Callable
from random import Random

import click

from hellowin.client import commands as c
from hellowin.domain.engine import loop
from hellowin.domain.mechanics.entries.mechanic import Entries
from hellowin.domain.mechanics.epitaphs.mechanic import JUDGING_MS
from hellowin.domain.mechanics.parade.wire import EnterPhoto
from hellowin.testing import Room
from ops.bench.support.rig import header, row

VOTING = 0.8
TICKS_FOR_A_PAIR = 20  # four seconds
ROOMS = [("parade", 12, 12), ("parade", 60, 60), ("parade", 60, 200)]
ROOMS += [("epitaphs", 20, 20), ("epitaphs", 60, 500), ("epitaphs", 500, 500)]

Taste = Callable[[str, str], float]  # how good a voter finds an entry, by its words


def parade(room: Room, entrants: list[str], voters: list[str], taste: Taste) -> None:
    room.host(c.OpenEntries(on=True))
    for guest in entrants:
        loop.apply(room.engine, guest, EnterPhoto(guest, entry=guest))
        loop.apply(room.engine, None, c.ApproveEntry(guest, on=True))
    room.start("parade")
    while not (run := room.challenge).until:
        for voter in voters:
            _, number = max((taste(voter, it["text"]), it["number"]) for it in run.live["shown"] if it["id"] != voter)
            loop.apply(room.engine, voter, c.ActInChallenge(run.id, number))
        room.host(c.RevealChallenge(run.id))


def epitaphs(room: Room, entrants: list[str], voters: list[str], taste: Taste) -> None:
    run = room.start("epitaphs")
    for guest in entrants:
        loop.apply(room.engine, guest, c.ActInChallenge(run.id, text=guest))
    for entry in room.engine.mechanics[Entries].of("epitaphs").copy():
        loop.apply(room.engine, None, c.ApproveEntry(entry, on=True))
    room.host(c.RevealChallenge(run.id))
    choices: dict[str, int] = {}
    for tick in range(JUDGING_MS // loop.TICK_MS):
        for voter in voters[tick % TICKS_FOR_A_PAIR :: TICKS_FOR_A_PAIR]:
            pair = loop.apply(room.engine, voter, c.ActInChallenge(run.id, choices.pop(voter, None))).own["pair"]
            if pair:
                choices[voter] = max(pair, key=lambda it: taste(voter, it["text"]))["number"]
        room.tick()
    room.host(c.RevealChallenge(run.id))


def trial(kind: str, entries: int, guests: int, noise: float, seed: int) -> list[int]:
    """The true ranks of the three who were placed, where 1 is the best."""
    random, names = Random(seed), [f"guest{number}" for number in range(guests)]
    merit = {name: random.gauss(0, 1) for name in names[:entries]}
    whims = defaultdict[tuple[str, str], float](lambda: random.gauss(0, noise))
    room, play = Room(guests=names, seed=seed), parade if kind == "parade" else epitaphs
    play(room, list(merit), random.sample(names, round(guests * VOTING)), lambda who, it: merit[it] + whims[who, it])
    ranking = sorted(merit, key=merit.__getitem__, reverse=True)
    return [ranking.index(it["text"]) + 1 for it in room.challenge.live["shown"]]


@click.command(help=__doc__)
@click.option("--trials", default=100)
@click.option("--noise", default=1.0)
def main(trials: int, noise: float) -> None:
    header("Contest", "Entries", "Guests", "The best wins", "The best is placed", "The winner is among the best three")
    for kind, entries, guests in ROOMS:
        placed = [trial(kind, entries, guests, noise, seed) for seed in range(trials)]
        outcomes = zip(*((it[0] == 1, 1 in it, it[0] <= 3) for it in placed), strict=True)
        row(kind, entries, guests, *(f"{sum(it) / trials:.0%}" for it in outcomes))


if __name__ == "__main__":
    main()
