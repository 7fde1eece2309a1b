"""What the web processes ask the room about its show. No client can, since a show holds secrets."""

from typing import Any

from ..whole_show import WholeShow
from ..wire.base import Command, Message


class GetShow(Command, tag="show.get"):
    """Ask for the show. It is left out of the reply if the asker already `has` that revision."""

    has: int | None = None


class SetShow(Command, tag="show.set"):
    """Replace the show, or with None go back to the server's. It is refused if `over` is not the latest revision."""

    show: WholeShow | None
    over: int | None = None


class AmendShow(Command, tag="show.amend"):
    """Replace these fields of the show, which are plain data as in its file, and nothing else."""

    fields: dict[str, Any]


class KeptShow(Message):
    """`revision` is 0 for the server's own show. With `actsWait`, the round in play has the acts of an earlier one."""

    revision: int
    acts_wait: bool
    show: WholeShow | None
