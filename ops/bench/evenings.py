"""Simulated evenings, as the Markdown tables of docs/simulation.md. Exits with 1 if one is stuck or off its pace.

python ops/bench/evenings.py scenes --players 1 2 40 500
python ops/bench/evenings.py paces --players 5 50 2000
python ops/bench/evenings.py demo idle
"""

import argparse
import time
from collections.abc import Iterator

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan, Report
from hellowin.domain.tuning import Tuning
from hellowin.entrypoints.policies import load_policy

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


def print_row(*row: str) -> None:
    print("|", " | ".join(row), "|", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="+", choices=PLAYERS)
    parser.add_argument("--players", nargs="+", type=int)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1])
    parser.add_argument("--policy", default="lockstep")
    options = parser.parse_args()

    heads = ("Players", "Evening", *(name.title() for name in PARTS), "Minutes", "CPU s")
    print_row(*heads)
    print_row(*["---"] * len(heads))
    failures = 0
    for table in options.tables:
        for players in options.players or PLAYERS[table]:
            for label, plan in (each for seed in options.seeds for each in plans(table, players, seed)):
                started = time.process_time()
                report = Evening(plan, Tuning(), load_policy(options.policy)).play()
                print_row(f"{players:,}", label, *cells(report), f"{time.process_time() - started:.1f}")
                failures += not is_good(report)
    return int(failures > 0)


if __name__ == "__main__":
    raise SystemExit(main())
