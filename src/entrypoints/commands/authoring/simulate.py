"""`hellowin simulate`: play an evening with no server."""

import os
from typing import get_args

import click
import msgspec

from ....adapters.processes.hangs import exit_on_hang
from ....application.errors import StartupError
from ....application.simulation.evening import Evening
from ....application.simulation.plan import ActReport, Plan, Report
from ....domain.engine.hooks.failure import MechanicFailed
from ....domain.engine.hooks.invariants import BrokenRule
from ....domain.wire.parts import Goal, Minutes
from ....settings.content import describe, load_content
from ....settings.variables import game_of, load_settings
from ...composition.watched_game import watched_game
from ..numbers import SHARE, Whole


@click.command()
@click.option("--players", type=Whole(min=1), default=40, help="How many join.")
@click.option("--seed", type=Whole(0, 2**53), default=1, help="The same seed plays the same evening.")
@click.option("--policy", metavar="P", help="A name, module:Class or file.py:Class.  [default: HELLOWIN_POLICY]")
@click.option("--show", metavar="S", help="A name, or the path of a show's file.  [default: HELLOWIN_SHOW]")
@click.option("--pace", type=click.Choice(get_args(Minutes)), help="Fit the evening to this many minutes.")
@click.option("--idle", type=SHARE, default=0, metavar="F", help="The share who join and never act.")
@click.option("--leaving", type=SHARE, default=0, metavar="F", help="The share who leave midway.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def simulate(
    players: int,
    seed: int,
    policy: str | None,
    show: str | None,
    pace: Minutes | None,
    idle: float,
    leaving: float,
    as_json: bool,
) -> None:
    """Play an evening with bots on a fake clock.

    Prints each scene's length, and exits with 1 if a scene got stuck, a mechanic failed or the policy hung.
    The HELLOWIN_* settings apply, as they do to `serve`.
    """
    settings = load_settings(os.environ)
    if players > settings.tuning.max_players:
        raise StartupError(f"--players is above HELLOWIN_MAX_PLAYERS, which is {settings.tuning.max_players}")
    content = load_content(show or settings.show)
    try:
        with exit_on_hang() as hangs:
            game = watched_game(game_of(content, settings), policy or settings.policy, hangs)
            evening = Evening(Plan(players, seed, pace, idle, leaving), game)
            report = evening.play()
    except BrokenRule as broken:
        raise click.ClickException(f"Seed {seed} broke a rule in the {evening.room.act.name}: {broken}") from broken
    except MechanicFailed as failed:
        raise click.ClickException(describe(failed, content.catalog)) from None

    click.echo(msgspec.json.format(msgspec.json.encode(report)) if as_json else _table(report))
    for fault in report.faults:
        click.echo(f"The evening went on after an error. {fault}", err=True)
    if report.stuck:
        raise SystemExit(1)


def _table(report: Report) -> str:
    rows = [f"{part.name:<8}{_clock(part.seconds):>6}  {_remarks(part)}".rstrip() for part in report.parts]
    if report.stuck:
        part = next((part for part in report.parts if part.forced), report.parts[-1])
        where = f"scene {part.scene}" if part.step is None else f"step {part.step}"
        return "\n".join([*rows, f"Stuck in {where} ({part.name}). {_progress(part.goal)}"])
    if report.plan.pace:
        timeline = (f"{_clock(it.start_ms / 1000):>6}  {it.name:<10}{it.verb}".rstrip() for it in report.timeline)
        rows = ["Timeline", *timeline, "", "Acts, with their challenges", *rows]
    lost = " The room lost the fight." if report.ending == "lost" else ""
    return "\n".join([*rows, f"Dawn after {_clock(report.seconds)} and {report.commands:,} commands.{lost}"])


def _remarks(part: ActReport) -> str:
    remarks = (
        part.eased and f"eased to k = {part.k:g}",
        part.owl_rolls and f"owl rolls: {part.owl_rolls}",
        part.forced and "FORCED",
    )
    return ", ".join(remark for remark in remarks if remark)


def _progress(goal: Goal) -> str:
    return f"{goal.text}: {goal.done:,} of {goal.need:,}." + (f" {_progress(goal.also)}" if goal.also else "")


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
