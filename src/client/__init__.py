"""A typed async client for scripts, bots and tests. See docs/developers/python-client.md."""

from ..domain import protocol as commands
from ..domain import protocol as events
from ..domain import protocol as replies
from ..domain import protocol as views
from ..domain.protocol import Snapshot
from ..domain.wire.base import Event
from .client import Client
from .frames import Reply, Unknown
from .websocket import ConnectError

__all__ = ["Client", "ConnectError", "Event", "Reply", "Snapshot", "Unknown", "commands", "events", "replies", "views"]
