"""Carrying out a request: setting up servers and rooms, one run or a search, and the reports."""

import signal
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import msgspec

from ..application.errors import StartupError
from .capacity import find_capacity
from .measuring.baseline import compare, read_baseline
from .measuring.figures import summarise
from .measuring.summary import LoadSummary
from .own_server import own_server
from .planning.plan import LoadPlan
from .planning.request import LoadRequest
from .reports.junit import as_junit
from .reports.page import as_html
from .reports.progress import ProgressLine
from .reports.text import as_text, verdict
from .run import on_signals, perform
from .server_api import temporary_rooms


def carry_out(request: LoadRequest) -> LoadSummary:
    request.check()
    baseline = read_baseline(request.baseline) if request.baseline else None
    attempt = partial(_attempt, request, request.plan())
    with on_signals(_interrupt, signal.SIGTERM):
        if request.capacity:
            summary = find_capacity(attempt, request.players, request.room_count, request.max_players)
        else:
            summary = attempt(request.players)
    if baseline:
        compare(summary, baseline, request.max_regression)
    click.echo(msgspec.json.format(msgspec.json.encode(summary)) if request.as_json else as_text(summary))
    if request.report:
        _write(request.report, as_html(summary, baseline))
    if request.junit:
        _write(request.junit, as_junit(summary))
    return summary


def _attempt(request: LoadRequest, plan: LoadPlan, players: int) -> LoadSummary:
    """Each run has a server and rooms of its own, if the request is for them."""
    urls, secret, progress = request.urls, request.moderator_secret or "", ProgressLine()
    with ExitStack() as server, ExitStack() as rooms:
        server.callback(progress.clear)
        if request.serve:
            urls = (server.enter_context(own_server(secret)),)
        if request.rooms:
            urls = rooms.enter_context(temporary_rooms(urls[0], request.rooms, secret))
        run = perform(replace(plan, urls=urls, shape=request.shape(players)), progress.show)
        summary = summarise(run, request.thresholds)
        try:
            rooms.close()
        except StartupError as error:  # the report matters most when the server has fallen over
            summary.warnings.append(f"Not every room was deleted: {error}")
    if request.capacity:
        click.echo(f"{players:,} players: {verdict(summary)}", err=True)
    return summary


def _interrupt(_signal: int, _frame: object) -> None:
    """So that the server is stopped and the rooms are deleted."""
    raise KeyboardInterrupt


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise StartupError(f"cannot write {path}: {error.strerror}") from error
