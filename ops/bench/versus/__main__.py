"""Hellowin beside Colyseus, each on one core: the largest crowd that clicks twice a second and sees it in time."""

import gc
import json
from dataclasses import asdict

import click
import uvloop

from ops.bench.support.rig import header, rig, row
from ops.bench.versus.servers import SERVERS
from ops.bench.versus.trial import Trial, play

STEP, FIRST_STRIDE = 250, 2000
QUIET_STOLEN_CPU = 0.02
TRIES = 3


def attempt(server: str, players: int, rooms: int) -> Trial | None:
    """None if the crowd could not even join. A miss is tried again if the hypervisor took CPU during it."""
    for _ in range(TRIES):
        gc.collect()  # which closes the last crowd's sockets, or this one could run out of descriptors
        with rig() as bench:
            started = SERVERS[server](bench)
            try:
                trial = uvloop.run(play(bench, started, players, rooms))
            except (OSError, RuntimeError) as error:
                click.echo(f"The generator could not bring {players:,} players into {server}: {error!r}", err=True)
                return None
        click.echo(json.dumps({"server": server, "holds": trial.holds} | asdict(trial)), err=True)
        if trial.holds or trial.stolen_cpu <= QUIET_STOLEN_CPU:
            break
    return trial


def largest_crowd(server: str, players: int, rooms: int) -> Trial | None:
    """Go up in growing strides until a crowd misses, and then halve the gap down to one step."""
    best, held, missed, stride = None, 0, 0, FIRST_STRIDE
    while players > held:
        if (trial := attempt(server, players, rooms)) and trial.holds:
            best, held = trial, players
        else:
            missed = players
        players = (held + missed) // 2 // STEP * STEP if missed else held + stride
        stride *= 2
    return best


@click.command(help=__doc__)
@click.argument("servers", type=click.Choice(list(SERVERS)), nargs=-1)
@click.option("--players", type=click.IntRange(1), default=5000, show_default=True, help="Where the search starts.")
@click.option("--rooms", type=click.IntRange(1), default=1, help="Share the players among this many rooms.")
@click.option("--search/--no-search", default=True, help="Without a search, only the first crowd is tried.")
def main(servers: tuple[str, ...], players: int, rooms: int, search: bool) -> None:
    trials = {name: (largest_crowd if search else attempt)(name, players, rooms) for name in servers or SERVERS}
    peer = trials.get("colyseus")
    header("Server", "Crowd", "Against Colyseus", "p99", "Core for 1,000", "Generator's core", "Memory", "KB/s a phone")
    for name, it in trials.items():
        if it is None:
            row(name, "none held", *[""] * 6)
            continue
        crowd = f"{it.players:,}" if it.holds else f"{it.players:,}, not held"
        against = f"{it.players / peer.players:.2f}×" if peer and search else ""
        costs = f"{it.server_cpu / it.players * 1000:.1%}", f"{it.generator_cpu:.0%}", f"{it.server_mb:,} MB"
        row(name, crowd, against, f"{it.p99_ms:.0f} ms", *costs, it.kb_per_phone_s)


if __name__ == "__main__":
    main()
