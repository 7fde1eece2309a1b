"""Entering the parade. Guests vote with the calls that all challenges share."""

from hellowin.mechanic import Command


class OpenEntries(Command, tag="parade.entries"):
    """Open or close the entries for the costume parade."""

    on: bool


class EnterPhoto(Command, tag="parade.enter"):
    """Enter a photo whose blobs have been added, for the caller or else for the guest of this `name`.

    With no `entry`, only ask whether one would be taken.
    """

    caption: str
    name: str | None = None
    entry: str | None = None
