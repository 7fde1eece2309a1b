"""`hellowin load`: play against a server with a crowd of bots."""

import secrets
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from ....load.planning.request import LoadRequest
from ..numbers import SHARE, Number, Share, Whole
from .options import LENGTH, MOMENT, PLAYERS, WAIT, read_limits, read_stages, read_storm

INTERRUPTED = 130
FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("urls", metavar="[URL]...", nargs=-1)
@click.option("--serve", is_flag=True, help="Start a throw-away server, drive it, and stop it.")
@click.option("--rooms", type=Whole(1, 10_000), help="Create so many rooms, drive them, and delete them.")
@click.option("--players", type=PLAYERS, default=100, help="How many bots join.")
@click.option("--seconds", type=LENGTH, default=30, help="How long they all play.")
@click.option("--stages", metavar="PLAYERS:SECONDS,...", callback=read_stages, help="A crowd that changes in size.")
@click.option("--storm", metavar="SHARE@SECOND", callback=read_storm, help="These drop, and come back together.")
@click.option("--capacity", is_flag=True, help="Search for the largest crowd that passes, from --players on.")
@click.option("--max-players", type=PLAYERS, default=20_000, help="Where --capacity stops.")
@click.option("--rate", type=Number(0.01, 1000), default=2, help="Taps a second, for each.")
@click.option("--ramp", "ramp_s", type=MOMENT, default=0, help="Seconds over which the crowd comes or changes.")
@click.option("--warm-up", "warm_up_s", type=Whole(0, 3600), default=0, help="Extra seconds, not judged.")
@click.option("--seed", type=int, default=1, help="Fixes the bots' names and whims.")
@click.option("--processes", type=Whole(1, 256), default=1, help="How many share the bots.")
@click.option("--only-clicks", is_flag=True, help="Click at exactly the rate, and do nothing else.")
@click.option("--scenario", type=click.Path(path_type=Path), help="A file whose `async def play(bot)` each bot runs.")
@click.option("--drive", is_flag=True, help="Keep the room in scenes that load the server, starting new rounds.")
@click.option("--whole-evening", is_flag=True, help="Drive through every scene instead, and stay at the end.")
@click.option(
    "--moderator-secret",
    "--secret",
    envvar="HELLOWIN_MODERATOR_SECRET",
    show_envvar=True,
    help="To drive, or for --rooms.",
)
@click.option(
    "--metrics-token", envvar="HELLOWIN_METRICS_TOKEN", show_envvar=True, help="Report the server's own load."
)
@click.option("--p99-ms", type=WAIT, default=500, help="Fail above this, for replies or for seeing others.")
@click.option("--max-ms", type=WAIT, help="Fail if any call waits longer.  [default: 3 × p99, at least 1500]")
@click.option("--max-refused", type=SHARE, default=0.1, help="Fail if a larger share of calls is refused.")
@click.option("--min-load", type=SHARE, default=0.25, help="Fail if a smaller share of players × rate is reached.")
@click.option(
    "--limit",
    "limits",
    metavar="METHOD:FIGURE=VALUE",
    multiple=True,
    callback=read_limits,
    help="Fail if one method's p50, p95, p99, max or share refused is above this.",
)
@click.option("--baseline", type=FILE, help="An earlier --json report to compare with.")
@click.option("--max-regression", type=Share(most=None), default=0.25, help="Fail if worse by this share.")
@click.option("--report", type=FILE, help="Write charts to this HTML file.")
@click.option("--junit", type=FILE, help="Write the verdict to this JUnit XML file.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.pass_context
def load(context: click.Context, /, **options: Any) -> None:
    """Measure a server with a crowd of bots.

    Each URL is the address of a room's page, and the bots are shared among them.
    Exits with 1 if a limit was passed, a check failed, a player was turned away or dropped, or the load fell short.
    """
    from ....load.job import carry_out

    if not (options["urls"] or options["serve"]):
        raise click.UsageError("Give the address of a server, or --serve.")
    for name in ("players", "seconds"):
        if options["stages"] and context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"Give either --stages or --{name}.")
    if options["serve"]:
        options["moderator_secret"] = options["metrics_token"] = secrets.token_hex(16)
    request = LoadRequest(**options)
    if conflict := request.conflict():
        raise click.UsageError(conflict)
    summary = carry_out(request)
    if not summary.passed:
        raise SystemExit(INTERRUPTED if summary.interrupted else 1)
