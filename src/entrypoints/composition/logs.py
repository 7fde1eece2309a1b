"""Logs: for a terminal or as JSON, with trace ids, without secrets, and with repeats summarised."""

import json
import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TextIO

import click

from ...adapters.telemetry.current import current_trace
from ...settings.variables import Settings

SUMMARY_EVERY_S = 10
SHORTEST_HIDDEN = 6  # hiding a shorter secret would garble ordinary words, and so give it away
HIDDEN = "***"

_URL_PASSWORD = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=password=)[^&\s]+")


class Formatter(logging.Formatter):
    """Only a record's first line starts at the margin, and nothing in it can steer a terminal."""

    def __init__(self, secrets: Iterable[str | None], *, as_json: bool) -> None:
        super().__init__()
        self._secrets = [secret for secret in secrets if secret and len(secret) >= SHORTEST_HIDDEN]
        self.as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        message, repeats = self._hide(record.getMessage()), getattr(record, "repeats", 0)
        error = self._hide(self.formatException(record.exc_info)) if record.exc_info and not repeats else ""
        trace = getattr(record, "trace", None)
        trace_id, span_id = trace.split("-")[1:3] if trace else ("", "")
        moment = datetime.fromtimestamp(record.created, UTC)
        if self.as_json:
            fields = {
                "time": moment.isoformat(timespec="milliseconds"),
                "level": record.levelname.lower(),
                "logger": record.name,
                "pid": record.process,
                "message": message,
                "repeats": repeats,
                "error": error,
                "trace_id": trace_id,
                "span_id": span_id,
            }
            return json.dumps({name: value for name, value in fields.items() if value})
        line = f"{moment.astimezone():%Y-%m-%d %H:%M:%S} {record.levelname:<7} {message}"
        line += f" ({repeats} more like this)" * bool(repeats) + f" trace={trace_id}" * bool(trace_id)
        return "\n    ".join(map(_printable, [line, *(error.split("\n") if error else [])]))

    def _hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _URL_PASSWORD.sub(HIDDEN, text)


class Summariser(logging.StreamHandler[TextIO]):
    """Writes the first record of each kind at once, and then one line each period for as long as more come."""

    def __init__(self, stream: TextIO, period_s: float = SUMMARY_EVERY_S) -> None:
        super().__init__(stream)
        self._period_s = period_s
        self._held: dict[object, tuple[int, logging.LogRecord]] = {}  # how many are unwritten, and the latest
        self._timer: threading.Timer | None = None

    def emit(self, record: logging.LogRecord) -> None:
        record.trace = current_trace.get()
        kind = _kind_of(record)
        if kind in self._held:
            self._held[kind] = self._held[kind][0] + 1, record
        else:
            self._held[kind] = 0, record
            super().emit(record)
        self._wind_timer()

    def summarise(self) -> None:
        assert self.lock
        with self.lock:
            repeated = {kind: held for kind, held in self._held.items() if held[0]}
            for repeats, record in repeated.values():
                record.repeats = repeats
                super().emit(record)
            self._held = {kind: (0, record) for kind, (_, record) in repeated.items()}
            if self._timer:
                self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        self.summarise()
        super().close()

    def _wind_timer(self) -> None:
        if self._held and not (self._timer and self._timer.is_alive()):
            self._timer = threading.Timer(self._period_s, self._end_period)
            self._timer.daemon = True
            self._timer.start()

    def _end_period(self) -> None:
        assert self.lock
        with self.lock:
            self.summarise()
            self._wind_timer()


def configure_logging(settings: Settings) -> None:
    handler = Summariser(sys.stderr)
    secrets = [settings.moderator_secret, settings.metrics_token]
    handler.setFormatter(Formatter(secrets, as_json=settings.log_format == "json"))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for library in ("dramatiq", "_granian", "urllib3", "asyncio"):
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))


def announce(*lines: str) -> None:
    """To standard output, whatever the log level: plain lines, or one record if the logs are JSON."""
    if any(isinstance(handler.formatter, Formatter) and handler.formatter.as_json for handler in logging.root.handlers):
        click.echo(Formatter([], as_json=True).format(_record(logging.INFO, "\n".join(lines))))
    else:
        click.echo("\n".join(lines))


def log_early(level: int, message: str, *, as_json: bool) -> None:
    """For what is known before the settings are, and so before logging is configured."""
    click.echo(Formatter([], as_json=as_json).format(_record(level, message)), err=True)


def _record(level: int, message: str) -> logging.LogRecord:
    return logging.LogRecord("hellowin", level, __file__, 0, message, None, None)


def _kind_of(record: logging.LogRecord) -> object:
    """Trouble is the same when it comes from the same code, whatever it quotes, unless `extra` gives a `kind`."""
    if record.levelno < logging.WARNING:
        return record.name, record.getMessage()
    error_type, _, stack = record.exc_info or (None, None, None)
    raised_at = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(stack)][-1:]
    return record.pathname, record.lineno, getattr(record, "kind", None), error_type, *raised_at


def _printable(text: str) -> str:
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)
