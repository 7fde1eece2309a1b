"""The ways in which the world outside the rules can fail."""


class StartupError(Exception):
    """The operator must change something before the server can run. The message is one line that says what."""


class DamagedStore(StartupError):
    """What is stored is damaged, or of a newer format. A restore may set it aside."""


class StoreError(Exception):
    """A store, queue or feed failed. A write that raised this may or may not have happened."""


class DamagedRoom(StoreError):
    """A room's bytes cannot be decoded."""


class RoomGone(StoreError):
    """The store answered, and does not have this room."""


class OutcomeUnknown(Exception):
    """A call may or may not have been applied, so neither `ok` nor `busy` would be true."""
