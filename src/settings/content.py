"""What a server plays: its show, and the mechanics of installed packages."""

import copyreg
import inspect
import traceback
from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import NamedTuple

from ..adapters.processes.hangs import exit_if_stuck
from ..application.errors import StartupError
from ..domain.engine.hooks.catalog import Catalog
from ..domain.engine.hooks.failure import MechanicFailed
from ..domain.engine.story.problem import Problem
from ..domain.engine.story.show import Show
from ..domain.game import catalog_with
from ..domain.mechanic.mechanic import Mechanic
from ..shows.faults import ShowError, fault_at, fault_of, refuse
from ..shows.files import Upload, read_with_pictures
from ..shows.picture_copies import check_originals
from ..shows.picture_fields import Originals
from ..shows.stored import show_from, stored_form
from ..shows.words import WordedShow

GROUP = "hellowin.mechanics"


class Content(NamedTuple):
    show: WordedShow
    catalog: Catalog
    originals: Originals


def load_content(show: str, *, decode_pictures: bool = False) -> Content:
    """Raises `StartupError`, naming the file or the package that cannot be used."""
    catalog = load_catalog()
    try:
        worded, originals = read_with_pictures(show, catalog.show)
        check_playable(worded.show)
        if decode_pictures:
            check_originals(originals)
    except ValueError as error:
        raise StartupError(f"Cannot use the show '{show}': {'; '.join(str(error).splitlines())}") from error
    return Content(worded, catalog, originals)


def check_playable(show: Show) -> None:
    """Raises `ShowError` if this server lacks a mechanic that the show plays, or the mechanic refuses its options."""
    try:
        load_catalog().check(show)
    except Problem as problem:
        raise ShowError(fault_of(problem)) from None
    kinds = load_catalog().challenges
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
    catalog = catalog_with(*plugins)
    # Shows go to and from the process that reads files, and `pickle` cannot find their class by its name.
    copyreg.pickle(catalog.show, lambda show: (_installed_show, (stored_form(show),)))
    return catalog


def read_upload(read: Callable[[bytes, type[Show]], Upload], data: bytes) -> Upload:
    """With the fields of the installed mechanics. Raises `ShowError`."""
    upload = read(data, load_catalog().show)
    check_playable(upload.show)
    return upload


def _installed_show(stored: bytes) -> Show:
    return show_from(stored, load_catalog().show)


def describe(failed: MechanicFailed, catalog: Catalog) -> str:
    """With the mechanic's last line that ran, or where the hook is written if its answer was at fault."""
    error, kind = failed.__cause__ or failed, catalog.mechanics[failed.mechanic]
    folder, hook = Path(inspect.getfile(kind)).parent, getattr(kind, failed.hook, kind)
    own = [it for it in traceback.extract_tb(error.__traceback__) if Path(it.filename).is_relative_to(folder)]
    file, line = (own[-1].filename, own[-1].lineno) if own else (inspect.getfile(hook), inspect.getsourcelines(hook)[1])
    return f"{failed}, at {file}:{line}. {traceback.format_exception_only(error)[-1].strip()}"


def _checked(entry: EntryPoint) -> type[Mechanic]:
    with exit_if_stuck():
        kind = entry.load()
    if not (isinstance(kind, type) and issubclass(kind, Mechanic)):
        raise TypeError("it must be a subclass of hellowin.mechanic.Mechanic")
    if kind.client and not (kind.client / "index.js").is_file():
        raise ValueError(f"its `client` folder, {kind.client}, has no index.js")
    return kind
