"""`hellowin language`."""

import re
import tomllib
from pathlib import Path

import click

from ....adapters.processes import invocation
from ....languages.shipped import FOLDER, codes
from ....shows.text import decoded


@click.group()
def language() -> None:
    """Translate the game."""


@language.command()
@click.argument("code")
def new(code: str) -> None:
    """Write CODE.toml, which has every phrase to translate."""
    from .translation import locale_of, to_toml, to_translate  # `hellowin --help` is spared its imports

    locale, path = locale_of(code), Path(f"{code}.toml")
    if not locale:
        raise click.UsageError(f"'{code}' is no language's code. A code has two or three small letters, such as it.")
    if path.exists():
        raise click.ClickException(f"{path} is already there. Move it away first.")
    sections = to_translate(locale)
    path.write_text(to_toml((locale.language_name or code).capitalize(), sections), "utf-8")
    click.echo(f"Wrote {path}, with {sum(map(len, sections.values()))} phrases in English. Translate them, and run:")
    click.echo(f"  {invocation.command('language', 'check', str(path))}")


@language.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def check(file: Path | None) -> None:
    """Check FILE, or list and check the languages that ship."""
    if not file:
        click.echo("en (English): the original")
    paths = [file] if file else [FOLDER / f"{code}.toml" for code in codes()[1:]]
    if sum(map(_report, paths)):
        raise SystemExit(1)


def _report(path: Path) -> int:
    """Prints the file's faults, and returns how many it has."""
    from .translation import faults, locale_of

    try:
        document = tomllib.loads(decoded(path.read_bytes()).text)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"{path} is not TOML: {error}") from None
    code = re.split("[^a-z]", path.name.lower())[0]
    if not (locale := locale_of(code)):
        raise click.ClickException(f"The name of {path} must begin with its language's code, as it.toml does.")
    found = list(faults(document, locale))
    verdict = f"{len(found)} to mend" if found else "complete"
    click.echo("\n  ".join([f"{code} ({document.get('name', 'no name')}): {verdict}", *found]))
    return len(found)
