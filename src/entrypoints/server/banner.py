"""What a server says once it is up, and again when its address changes."""

import sys
from contextlib import suppress
from urllib.parse import quote, urlsplit

import click

from ...adapters.networks.addresses import Listener
from ...adapters.processes.invocation import command
from ...settings.variables import Settings
from ..composition.logs import announce
from .terminal_code import terminal_code


class Banner:
    """Others may read a log, so a generated secret goes only to a terminal, and a chosen one nowhere."""

    def __init__(self, listener: Listener, generated_secret: str | None, settings: Settings) -> None:
        self._listener, self._secret, self._settings = listener, generated_secret, settings
        self._on_terminal = sys.stdout.isatty() and settings.log_format == "text"
        self._join: str | None = None

    def print(self) -> None:
        self._print("Hellowin is up.", self._listener.join_url())

    def follow_address(self) -> None:
        if (join := self._listener.join_url()) != self._join:
            with suppress(OSError):  # a pipe whose reader has gone must not end the party
                self._print("The address for phones has changed.", join)

    def _print(self, heading: str, join: str | None) -> None:
        listener, self._join = self._listener, join
        # A page that is opened by this computer's own name for itself outlives a change of network.
        here = listener.own_url if listener.follows_networks or join in (None, listener.tunnel_url()) else join
        link = f"#{quote(self._secret, safe='')}" if self._secret and self._on_terminal else ""
        lines = [
            heading,
            f"  Play:       {join or here}",
            f"  Panel:      {here}/panel{link}",
            f"  Projector:  {here}/screen",
        ]
        if join and join != here:
            lines.append(f"On another device, the panel is at {join}/panel{link}")
        if not self._secret:
            lines.append("The panel asks for your HELLOWIN_MODERATOR_SECRET.")
        elif not link:
            how = _secret_command(self._settings)
            lines.append(f"The panel asks for a secret. To see it, run here with the same settings: {how}")
        announce(*lines, *_advice_for_phones(listener, join))
        if join and self._on_terminal:
            with suppress(UnicodeEncodeError):  # a terminal with no block characters
                click.echo(terminal_code(join))


def _secret_command(settings: Settings) -> str:
    is_usual = settings.redis_url or settings.data_dir == Settings().data_dir
    return command("secret") if is_usual else command("secret", "--data-dir", str(settings.folder))


def _advice_for_phones(listener: Listener, join: str | None) -> list[str]:
    if join is None and listener.everywhere:
        return ["This computer is on no network, so phones cannot join. Connect it to the Wi-Fi; no restart is needed."]
    if join is None:
        return [f"Only this computer can join. For phones, stop with Ctrl-C and run: {command(*sys.argv[1:], '--lan')}"]
    if join == listener.tunnel_url():
        return ["Phones join at the Play address, for as long as its tunnel runs."]
    networks = listener.networks()
    used = next((it for it in networks if it.address == urlsplit(join).hostname), None)
    if used and not used.is_likely:
        advice = [f"Phones may not reach the Play address: {used.name} looks like a VPN or a virtual network."]
    else:
        advice = [f"Phones{'' if join == listener.public_url else ' on the same Wi-Fi'} join at the Play address."]
    if len(networks) > 1:
        advice.append("This computer has other addresses too. If phones cannot join, choose another in the panel.")
    return advice
