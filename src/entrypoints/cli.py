"""The `hellowin` command."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from ..adapters.processes import invocation
from ..adapters.processes.system import prepare_output
from ..application.errors import StartupError
from ..settings.env_file import load_env_file
from ..settings.parsing import unquoted
from .composition.logs import log_early

# Each command, with its folder in `commands/`.
COMMANDS = {
    "serve": "serving",
    "show": "authoring",
    "mechanic": "authoring",
    "language": "authoring",
    "simulate": "authoring",
    "load": "load_testing",
    "secret": "data",
    "reset": "data",
    "backup": "data",
    "restore": "data",
    "gardens": "data",
    "web": "serving",
    "ticker": "serving",
    "worker": "serving",
}


class _LazyGroup(click.Group):
    """Each command is a module of its name, so none pays for another's imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f".commands.{COMMANDS[cmd_name]}.{cmd_name}", __package__)
        command: click.Command = getattr(module, cmd_name)
        return command

    def make_context(self, info_name: str | None, *arguments: Any, **options: Any) -> click.Context:
        return super().make_context(invocation.command(), *arguments, **options)  # for the advice in usage errors

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StartupError as error:
            raise click.ClickException(invocation.as_typed(str(error))) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"Cannot use {error.filename}: {error.strerror}.") from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="hellowin", prog_name="hellowin")
def main() -> None:
    """A live Halloween game for a whole room. Settings are HELLOWIN_* variables, in the environment or a .env file."""
    prepare_output()
    for level, note in load_env_file(Path(".env").absolute(), os.environ):
        log_early(level, note, as_json=unquoted(os.environ.get("HELLOWIN_LOG_FORMAT", "")).lower() == "json")
