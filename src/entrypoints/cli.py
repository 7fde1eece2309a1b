"""The `hellowin` command."""

from importlib import import_module

import click

from ..application.errors import StartupError

COMMANDS = ("serve", "simulate", "load", "reset", "gardens", "web", "ticker", "worker")


class _LazyGroup(click.Group):
    """Each command is a module of its name, so none pays for another's imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f".commands.{cmd_name}", __package__), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StartupError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="hellowin")
def main() -> None:
    """A live Halloween game for a whole room. Settings are HELLOWIN_* environment variables."""
