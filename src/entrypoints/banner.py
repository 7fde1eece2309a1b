"""What a server says once it is up."""

import sys
from contextlib import suppress
from urllib.parse import quote

import segno

from .addresses import Listener
from .invocation import command
from .logs import announce
from .settings import Settings


def print_banner(listener: Listener, generated_secret: str | None, settings: Settings) -> None:
    """Others may read a log, so a generated secret goes only to a terminal, and a chosen one nowhere."""
    join = listener.join_url()
    address = join or listener.own_url
    on_terminal = sys.stdout.isatty() and settings.log_format == "text"
    link = f"#{quote(generated_secret, safe='')}" if generated_secret and on_terminal else ""
    lines = [
        "Hellowin is up.",
        f"  Play:       {address}",
        f"  Panel:      {address}/panel{link}",
        f"  Projector:  {address}/screen",
    ]
    if not generated_secret:
        lines.append("The panel asks for your HELLOWIN_MODERATOR_SECRET.")
    elif not link:
        lines.append(
            f"The panel asks for a secret. To see it, run here with the same settings: {_secret_command(settings)}"
        )
    announce(*lines, *_advice_for_phones(listener, join))
    if join and on_terminal:
        with suppress(UnicodeEncodeError):  # a terminal with no block characters
            segno.make_qr(join).terminal(compact=True, border=2)
        sys.stdout.flush()


def _secret_command(settings: Settings) -> str:
    is_usual = settings.redis_url or settings.data_dir == Settings().data_dir
    return command("secret") if is_usual else command("secret", "--data-dir", str(settings.folder))


def _advice_for_phones(listener: Listener, join: str | None) -> list[str]:
    if join:
        return [
            f"Phones{'' if join == listener.public_url else ' on the same Wi-Fi'} join at the Play address.",
            f"To lead from your phone, open the panel here ({listener.own_url} works too) and scan its sign-in code.",
        ]
    if listener.everywhere:
        return ["This computer is on no network, so phones cannot join. Connect it to the Wi-Fi, and start again."]
    return [f"Only this computer can join. For phones, stop with Ctrl-C and run: {command(*sys.argv[1:], '--lan')}"]
