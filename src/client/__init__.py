"""A typed async client for scripts, bots and tests. See docs/load-testing.md."""

from ..domain.wire import commands, events, replies, views
from ..domain.wire.base import Event
from ..domain.wire.snapshot import Snapshot
from .client import Client
from .frames import Reply
from .websocket import ConnectError

__all__ = ["Client", "ConnectError", "Event", "Reply", "Snapshot", "commands", "events", "replies", "views"]
