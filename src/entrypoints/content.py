"""What a server plays: its show, and the mechanics of installed packages."""

import re
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import NamedTuple

from ..adapters.time_limit import TimeLimit
from ..application.errors import StartupError
from ..domain.challenge import Challenge
from ..domain.engine.catalog import Catalog
from ..domain.engine.mechanic import Mechanic
from ..domain.engine.ports import Guard
from ..domain.engine.problem import Problem
from ..domain.engine.show import Show
from ..domain.game import catalog_with
from ..shows.faults import ShowError, fault_at, fault_of, refuse
from ..shows.files import read_show
from ..shows.words import WordedShow

GROUP = "hellowin.mechanics"


class Content(NamedTuple):
    show: WordedShow
    catalog: Catalog


def load_content(show: str) -> Content:
    """Raises `StartupError`, naming the file or the package that cannot be used."""
    catalog = load_catalog()
    try:
        worded = read_show(show)
        check_playable(worded.show)
    except ValueError as error:
        raise StartupError(f"Cannot use the show '{show}': {'; '.join(str(error).splitlines())}") from error
    return Content(worded, catalog)


def check_playable(show: Show) -> None:
    """Raises `ShowError` if this server lacks a mechanic that the show plays, or the mechanic refuses its options."""
    try:
        load_catalog().check(show)
    except Problem as problem:
        raise ShowError(fault_of(problem)) from None
    kinds = [name for name, kind in load_catalog().mechanics.items() if issubclass(kind, Challenge)]
    unknown = [(index, name) for index, name in enumerate(show.challenges or ()) if name not in kinds]
    english, names = "'{name}' is none of {names}", ", ".join(kinds)
    refuse(fault_at(("challenges", at), Problem("none-of", english, name=it, names=names)) for at, it in unknown)


@cache
def load_catalog() -> Catalog:
    plugins: list[type[Mechanic]] = []
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            plugins.append(_checked(entry))
            catalog_with(*plugins)
        except (Exception, SystemExit) as error:
            reason = " ".join(f"{type(error).__name__}: {error}".split())
            raise StartupError(f"Cannot use the mechanic '{entry.value}': {reason}") from error
    return catalog_with(*plugins)


@cache
def plugin_guard(_name: str) -> Guard:
    """One for each plug-in, so that one that hangs takes no other with it."""
    return TimeLimit()


def _checked(entry: EntryPoint) -> type[Mechanic]:
    kind = entry.load()
    if not (isinstance(kind, type) and issubclass(kind, Mechanic)):
        raise TypeError("it must be a subclass of hellowin.mechanic.Mechanic")
    if not re.fullmatch("[a-z][a-z0-9-]{0,31}", getattr(kind, "name", "")):
        raise ValueError("its `name` must be up to 32 small letters, digits and hyphens")
    if kind.client and not (kind.client / "index.js").is_file():
        raise ValueError(f"its `client` folder, {kind.client}, has no index.js")
    return kind
