import io
import json
import logging

import pytest

from hellowin.entrypoints.composition.logs import Formatter, Summariser


@pytest.fixture
def written():
    """`written(write)` is the lines that `write(log)` leaves."""

    def lines(write, *, as_json=False):
        stream, log = io.StringIO(), logging.Logger("test")
        handler = Summariser(stream, period_s=3600)
        handler.setFormatter(Formatter(["open-sesame"], as_json=as_json))
        log.addHandler(handler)
        write(log)
        handler.close()
        return stream.getvalue().splitlines()

    return lines


def test_a_repeated_error_is_written_once_and_then_counted(written):
    def write(log):
        for number in range(500):
            log.error("Call %d failed", number)
        log.error("Something else failed")

    lines = [json.loads(line) for line in written(write, as_json=True)]
    assert [(line["message"], line.get("repeats")) for line in lines] == [
        ("Call 0 failed", None),
        ("Something else failed", None),
        ("Call 499 failed", 499),
    ]


@pytest.mark.parametrize("as_json", [False, True])
def test_a_players_text_cannot_forge_a_line_or_steer_a_terminal(written, as_json):
    name = "Ann\nERROR forged\r\x1b[2J\u202e\ud83c"
    first, *rest = written(lambda log: log.error("No %s", name, exc_info=ValueError(name)), as_json=as_json)
    assert "forged" in first
    assert all(line.isprintable() for line in [first, *rest])
    assert all(line.startswith("    ") for line in rest)


def test_secrets_and_passwords_are_hidden(written):
    error = OSError("redis://:hunter@2@db/0 unix://db?password=hunter2 open-sesame")
    text = "".join(written(lambda log: log.error("%s", error, exc_info=error)))
    assert "redis://***@db/0" in text
    assert "hunter" not in text
    assert "sesame" not in text
