"""Simulated evenings, as Markdown tables. Exits with 1 if one is stuck or off its pace."""

import time
from collections.abc import Iterator

import click

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan, Report
from hellowin.domain.game import Game
from hellowin.settings.policies import load_policy
from hellowin.shows.files import classic
from ops.bench.support.rig import header, row

PLAYERS = {"scenes": (1, 2, 40, 500), "paces": (5, 50), "demo": (1,), "idle": (1, 40)}
PARTS = ("bar", "day", "sunset", "night", "circle", "dice", "cursed", "boss")
TOLERANCE = 0.25


def plans(table: str, players: int, seed: int) -> Iterator[tuple[str, Plan]]:
    if table == "scenes":
        yield "all play", Plan(players, seed)
        yield "a third idle", Plan(players, seed, idle=1 / 3)
        yield "half leave", Plan(players, seed, leaving=0.5)
    elif table == "paces":
        for pace in (5, 15, 30):
            yield f"pace {pace}, a third idle", Plan(players, seed, pace, idle=1 / 3)
    elif table == "demo":
        yield "pace 5, watching 25 bots", Plan(players, seed, 5, idle=1, bots=25)
    else:
        yield "all idle", Plan(players, seed, idle=1)
        yield "pace 5, all idle", Plan(players, seed, 5, idle=1)


def is_good(report: Report) -> bool:
    plan = report.plan
    if plan.idle == 1 and not plan.bots:
        return report.dawn
    return not report.stuck and (not plan.pace or abs(report.seconds / (plan.pace * 60) - 1) <= TOLERANCE)


def cells(report: Report) -> list[str]:
    """Seconds, marked `e` if eased, `o` if the owl rolled and `F` if forced."""
    lengths = {
        part.name: f"{part.seconds:.0f}{'e' * bool(part.eased)}{'o' * bool(part.owl_rolls)}{'F' * part.forced}"
        for part in report.parts
    }
    pace = report.plan.pace
    off = f" ({report.seconds / (pace * 60) - 1:+.0%})" if pace else ""
    return [*(lengths.get(name, "") for name in PARTS), f"{report.seconds / 60:.1f}{off}"]


@click.group(help=__doc__)
def main() -> None: ...


@main.command(help="How often the room wins the fight.")
@click.option("--players", type=int, default=6)
@click.option("--seeds", type=int, default=100)
@click.option("--pace", "paces", type=int, multiple=True, default=[5, 15, 30], help="May be repeated.")
def odds(players: int, seeds: int, paces: tuple[int, ...]) -> None:
    header("Minutes", "Won, all playing", "Won, half idle")
    for pace in paces:
        crowds = ([Plan(players, seed, pace, idle) for seed in range(seeds)] for idle in (0, 0.5))
        wins = (sum(Evening(plan, Game(classic().show)).play().ending == "won" for plan in crowd) for crowd in crowds)
        row(str(pace), *(f"{won} of {seeds}" for won in wins))


@main.command(help="How long each act takes.")
@click.argument("tables", nargs=-1, required=True, type=click.Choice(list(PLAYERS)))
@click.option("--players", "crowds", type=int, multiple=True, help="Instead of the table's own. May be repeated.")
@click.option("--seed", "seeds", type=int, multiple=True, default=[1], help="May be repeated.")
@click.option("--policy", default="lockstep")
def lengths(tables: tuple[str, ...], crowds: tuple[int, ...], seeds: tuple[int, ...], policy: str) -> None:
    header("Players", "Evening", *(name.title() for name in PARTS), "Minutes", "CPU s")
    failures = 0
    for table in tables:
        for players in crowds or PLAYERS[table]:
            for label, plan in (each for seed in seeds for each in plans(table, players, seed)):
                started = time.process_time()
                report = Evening(plan, Game(classic().show, policy=load_policy(policy))).play()
                row(f"{players:,}", label, *cells(report), f"{time.process_time() - started:.1f}")
                failures += not is_good(report)
    if failures:
        raise click.ClickException(f"{failures} of these evenings got stuck or missed their pace")


if __name__ == "__main__":
    main()
