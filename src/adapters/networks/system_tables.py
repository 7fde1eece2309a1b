"""The routing table and the adapters' models, which each system gives in its own way and its own language."""

import logging
import os
import re
import subprocess
import sys
import time
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

FRESH_S = 10  # for tables that take another program to read
PATIENCE_S = 3
_IP = r"\d+\.\d+\.\d+\.\d+"

log = logging.getLogger(__name__)


class Tables(NamedTuple):
    """`routed` has the name or the address of each interface that has a router.

    `models` is by name or by hardware address.
    A router is the gateway of a default route, or of a route to one host, which is all that some VPNs leave.
    """

    routed: set[str]
    models: dict[str, str]


def read_tables(addresses: Hashable) -> Tables:
    """A change of `addresses` makes the tables stale at once. Without them the other signs still serve."""
    try:
        if sys.platform == "linux":
            return from_linux(Path("/proc/net/route").read_text(encoding="utf-8", errors="replace"))
        return _from_programs(addresses, time.monotonic() // FRESH_S)
    except (OSError, subprocess.SubprocessError) as error:
        _warn_once(str(error))
        return Tables(set(), {})


def from_linux(routes: str) -> Tables:
    rows = [line.split() for line in routes.splitlines()[1:]]
    return Tables({row[0] for row in rows if int(row[2], 16) and row[7] in ("00000000", "FFFFFFFF")}, {})


def from_macos(routes: str, ports: str) -> Tables:
    routed = re.findall(rf"^(?:default|{_IP}(?:/32)?) +{_IP} +\w*G\w* +(?:\d+ +)*([a-z]\w*)", routes, re.MULTILINE)
    models = re.findall(r"^Hardware Port: (.+)\nDevice: (\w+)", ports, re.MULTILINE)
    return Tables(set(routed), {name: model for model, name in models})


def from_windows(printed: str) -> Tables:
    """The headings are translated, and so is the word for a route with no gateway, so only numbers are matched."""
    routed = re.findall(rf"^ *{_IP} +(?:0\.0\.0\.0|255\.255\.255\.255) +{_IP} +({_IP}) ", printed, re.MULTILINE)
    models = re.findall(r"^ *\d+\.\.\.((?:[0-9a-f]{2} ){6})\.+(.+)", printed, re.MULTILINE)
    return Tables(set(routed), {":".join(mac.split()): model.strip() for mac, model in models})


@lru_cache(maxsize=1)
def _from_programs(*_until_these_change: Hashable) -> Tables:
    if sys.platform == "win32":
        return from_windows(_output(rf"{os.environ['SYSTEMROOT']}\System32\route.exe", "print", "-4", encoding="oem"))
    routes = _output("/usr/sbin/netstat", "-rn", "-f", "inet")
    return from_macos(routes, _output("/usr/sbin/networksetup", "-listallhardwareports"))


def _output(*command: str, encoding: str = "utf-8") -> str:
    return subprocess.check_output(
        command, stdin=subprocess.DEVNULL, encoding=encoding, errors="replace", timeout=PATIENCE_S
    )


@lru_cache(maxsize=8)
def _warn_once(reason: str) -> None:
    log.warning("Cannot read the routing table, so check the join address in the panel: %s", reason)
