"""`serve --reload`: starting the server again whenever a file that it plays from is saved."""

from collections.abc import Iterator, Mapping
from importlib.machinery import PathFinder
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import click
import watchfiles

from ...settings import content, policies
from ...settings.parsing import unquoted

SOURCES = {".py", ".toml", ".js", ".css", ".html", ".svg"}


def serve_and_reload(arguments: list[str], environ: Mapping[str, str]) -> None:
    """This process imports no plug-in, so one that is broken stops the server only until the next save."""
    watchfiles.run_process(
        *folders_to_watch(environ),
        target="hellowin.entrypoints.cli.main",
        target_type="function",
        args=(arguments,),
        watch_filter=lambda _change, path: Path(path).suffix in SOURCES,
        callback=lambda changes: click.echo(f"{min(path for _, path in changes)} has changed; starting again."),
        recursive=False,  # a show or a policy may lie in a home folder, with a great deal below it
    )


def folders_to_watch(environ: Mapping[str, str]) -> set[Path]:
    show, policy = (unquoted(environ.get(name, "")) for name in ("HELLOWIN_SHOW", "HELLOWIN_POLICY"))
    source = policy.rpartition(":")[0]
    installed = (entry.module for group in (content.GROUP, policies.GROUP) for entry in entry_points(group=group))
    modules = {"hellowin", "hellowin.public", *(name.partition(".")[0] for name in installed)}
    files = [Path(show).expanduser(), Path(source).expanduser()]
    if source and not source.endswith(".py"):
        modules.add(source.partition(".")[0])
    folders = {folder for module in modules for folder in _folders_of(module)}
    return folders | {file.absolute().parent for file in files if file.is_file()}


def _folders_of(module: str) -> Iterator[Path]:
    spec = find_spec(module) or PathFinder.find_spec(module, [str(Path.cwd())])
    if spec and spec.origin:
        yield Path(spec.origin).parent
    for package in (spec and spec.submodule_search_locations) or ():
        yield from (file.parent for file in Path(package).rglob("*") if file.suffix in SOURCES)
