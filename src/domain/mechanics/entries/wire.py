"""The calls on photos and lines that guests have entered."""

from typing import Literal

from hellowin.mechanic import Command, Id, Message, Typed

Approval = Literal["waiting", "approved", "declined"]


class ApproveEntry(Command, tag="entry.approve"):
    """Let guests see a photo or a line. False declines it or takes it down, and null puts it back in the queue."""

    entry: Id
    on: bool | None


class EraseEntry(Command, tag="entry.erase"):
    """Delete anyone's entry, with its photo."""

    entry: Id


class WithdrawEntry(Command, tag="entry.withdraw"):
    """Delete your own entry, with its photo. One that has won keeps its place without the photo."""

    entry: Id


class TrustText(Command, tag="entry.trust"):
    """Approve lines without the host, unless the name filter catches them. Photos always wait."""

    on: bool


class ListEntries(Command, tag="entry.list"):
    """The winners and then the newest entries, up to 50, whose name or words hold this text."""

    text: Typed = ""


class GetEntries(Command, tag="entries"):
    """Ask for every photo, and every line that has won."""


class ListedEntry(Message, omit_defaults=True):
    """An entry as the host sees it. `kind` is its contest, and `player` is null for someone who has no phone.

    `flagged` says that the name filter caught its words. A winner has `place`, `votes` and perhaps a prize's `claim`.
    """

    entry: str
    kind: str
    player: str | None
    name: str
    text: str
    status: Approval
    photo: bool = False
    flagged: bool = False
    place: int | None = None
    votes: int | None = None
    claim: str | None = None


class EntryList(Message):
    entries: list[ListedEntry]


def blobs_of(entry: str) -> tuple[str, str]:
    """The ids of an entry's photo, and of the small copy for phones."""
    return entry, f"{entry}-small"
