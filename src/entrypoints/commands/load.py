"""`hellowin load`: play against a running server with a crowd of bots."""

from pathlib import Path
from typing import Any

import click

from ...application.errors import StartupError
from ..load.plan import Limits, Plan
from ..spelling import MILLISECONDS, SECONDS
from .numbers import SHARE, Number, Whole

LEAST_MAX_MS = 1500
INTERRUPTED = 130
WAIT = Number(min=0, units=MILLISECONDS)


@click.command()
@click.argument("url")
@click.option("--players", type=Whole(1, 1_000_000), default=100, help="How many bots join.")
@click.option("--seconds", type=Number(1, 86_400, units=SECONDS), default=30, help="How long they all play.")
@click.option("--rate", type=Number(0.01, 1000), default=2, help="Taps a second, for each.")
@click.option(
    "--ramp",
    "ramp_s",
    type=Number(0, 86_400, units=SECONDS),
    default=0,
    help="Seconds over which they first trickle in.",
)
@click.option("--warm-up", "warm_up_s", type=Whole(0, 3600), default=0, help="Extra seconds, not judged.")
@click.option("--seed", type=int, default=1, help="Fixes the bots' names and whims.")
@click.option("--processes", type=Whole(1, 256), default=1, help="How many share the bots.")
@click.option("--only-clicks", is_flag=True, help="Click pumpkins at exactly the rate, and do nothing else.")
@click.option("--scenario", type=click.Path(path_type=Path), help="A file whose `async def play(bot)` each bot runs.")
@click.option("--drive", is_flag=True, help="Lead the room through the evening. Needs the moderator secret.")
@click.option(
    "--moderator-secret", "--secret", envvar="HELLOWIN_MODERATOR_SECRET", show_envvar=True, help="For --drive."
)
@click.option("--p99-ms", type=WAIT, default=500, help="Fail above this, for replies or for seeing others.")
@click.option("--max-ms", type=WAIT, help="Fail if any call waits longer.  [default: 3 × p99, at least 1500]")
@click.option("--max-refused", type=SHARE, default=0.1, help="Fail if a larger share of calls is refused.")
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write charts to this HTML file.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def load(
    drive: bool,
    moderator_secret: str | None,
    p99_ms: float,
    max_ms: float | None,
    max_refused: float,
    report: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Measure a running server with a crowd of bots.

    URL is the address of its page.
    Exits with 1 if a limit was passed, a player was turned away or dropped, or nothing was measured.
    """
    import msgspec

    from ..load.page import as_html
    from ..load.run import perform
    from ..load.summary import summarise
    from ..load.text import Progress, as_text

    if drive and not moderator_secret:
        raise StartupError("--drive needs the moderator secret: set HELLOWIN_MODERATOR_SECRET or --moderator-secret")
    if options["only_clicks"] and options["scenario"]:
        raise StartupError("give either --only-clicks or --scenario")
    if report and not report.parent.is_dir():
        raise StartupError(f"cannot write {report}: there is no folder {report.parent}")
    if report and report.is_file() and report.suffix.lower() not in (".html", ".htm"):
        raise StartupError(f"--report would overwrite {report}, which is not an HTML file")
    options["processes"] = min(options["processes"], options["players"])
    limits = Limits(p99_ms, max(LEAST_MAX_MS, 3 * p99_ms) if max_ms is None else max_ms, max_refused)

    progress = Progress()
    try:
        run = perform(Plan(**options, moderator_secret=moderator_secret if drive else None), progress.show)
    finally:
        progress.clear()
    summary = summarise(run, limits)
    click.echo(msgspec.json.format(msgspec.json.encode(summary)) if as_json else as_text(summary))
    if report:
        try:
            report.write_text(as_html(summary, run.tally), encoding="utf-8")
        except OSError as error:
            raise StartupError(f"cannot write {report}: {error.strerror}") from error
    if not summary.passed:
        raise SystemExit(INTERRUPTED if summary.interrupted else 1)
