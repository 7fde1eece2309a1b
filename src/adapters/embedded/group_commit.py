"""One transaction for the writes that many rooms make in the same turn of the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable

from .database import Database

Write = Callable[[sqlite3.Connection], bool]


class GroupCommit:
    def __init__(self, database: Database, are_many: Callable[[], bool]) -> None:
        """Until the awake rooms `are_many`, a write would find no company, and so does not wait for any."""
        self._database = database
        self._are_many = are_many
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []

    async def write(self, write: Write) -> bool:
        """Returns what `write` returns, once it is stored. If one of the group fails, all fail and none is stored."""
        if not self._are_many():
            with self._database.writing() as db:
                return write(db)
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._write_all)
        written: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((write, written))
        return await written

    def _write_all(self) -> None:
        group, self._waiting = [it for it in self._waiting if not it[1].cancelled()], []
        try:
            with self._database.writing() as db:
                outcomes = [write(db) for write, _ in group]
        except Exception as error:
            for _, written in group:
                written.set_exception(error)
        else:
            for (_, written), outcome in zip(group, outcomes, strict=True):
                written.set_result(outcome)
