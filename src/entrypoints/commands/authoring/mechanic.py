"""`hellowin mechanic`."""

import keyword
import re
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

import click

from ....adapters.processes import invocation
from ....domain.engine.hooks.hooks import RUNNING
from ....domain.engine.story.show import SHOW_VIEW
from ....settings.content import load_catalog

# Each file that is written, with its template in `new_mechanic/`.
FILES = {
    "pyproject.toml": "pyproject.toml.in",
    "show.toml": "show.toml.in",
    "$module/__init__.py": "rules.py.in",
    "$module/index.js": "index.js.in",
    "test_$module.py": "test.py.in",
}


@click.group()
def mechanic() -> None:
    """Write a mechanic of your own."""


@mechanic.command()
@click.argument("name")
def new(name: str) -> None:
    """Write the package NAME/, which has a working challenge, its test, and a show that plays it."""
    module, title = name.replace("-", "_"), name.replace("-", " ").capitalize()
    _check(name, module)
    values = {"name": name, "module": module, "title": title, "kind": title.title().replace(" ", "") + "Challenge"}
    for target, template in FILES.items():
        path = Path(name, Template(target).substitute(values))
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (files(__package__) / "new_mechanic" / template).read_text("utf-8")
        path.write_text(Template(text).substitute(values), "utf-8")
    click.echo(f"Wrote {name}/. Install it beside Hellowin with `pip install -e ./{name}`, and let bots play it:")
    click.echo(f"  {invocation.command('simulate', '--show', f'{name}/show.toml')}")


def _check(name: str, module: str) -> None:
    if len(name) > 32 or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise click.UsageError("NAME is up to 32 small Latin letters, digits and hyphens, such as apple-bobbing.")
    if Path(name).exists():
        raise click.ClickException(f"{name} is already there. Choose another name, or move it away.")
    if name in (*load_catalog().mechanics, RUNNING, SHOW_VIEW):
        raise click.ClickException(f"Hellowin already uses the name '{name}'. Choose another.")
    if keyword.iskeyword(module) or find_spec(module):
        raise click.ClickException(f"Python already uses the name '{module}'. Choose another.")
