"""The one way to change a garden: read it, run pure steps on it, and compare-and-set the result."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import DecodeError, msgpack

from ...domain.garden.account import Account
from ...domain.garden.rules import new_garden
from ...domain.wire.base import Message, Refused
from ..errors import OutcomeUnknown, StoreError
from .ports import GardenRecord, Shard, Write

MAX_ATTEMPTS = 8

log = logging.getLogger(__name__)
decode_account = msgpack.Decoder(Account).decode


@dataclass(slots=True, eq=False)
class Change:
    """A step to run on a player's account, perhaps more than once, and what came of its last run.

    A player with no garden gets one dated `since_ms`; without that the step is skipped.
    A step that names an `epoch` is also skipped if the gardens have been wiped since.
    """

    player: str
    step: Callable[[Account], Message | None]
    since_ms: int | None = None
    epoch: int | None = None
    outcome: Message | Exception | None = None


def transact(shard: Shard, changes: Sequence[Change]) -> list[Write]:
    """Run each player's changes in order, in one read and one write for all. Returns the writes that landed."""
    waiting: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        waiting[change.player].append(change)
    landed: list[Write] = []
    failure: Exception = Refused("busy")
    for _ in range(MAX_ATTEMPTS):
        try:
            epoch, records = shard.load(list(waiting))
        except StoreError as error:
            log.warning("Cannot read gardens: %s", error)
            break
        drafts = (
            _draft(player, stored, epoch, waiting[player]) for player, stored in zip(waiting, records, strict=True)
        )
        writes = [write for write in drafts if write]
        waiting = {write.player: waiting[write.player] for write in writes}
        try:
            verdicts = shard.save(epoch, writes) if writes else []
        except StoreError as error:
            log.warning("Cannot write gardens: %s", error)
            failure = OutcomeUnknown(str(error))
            break
        for write, saved in zip(writes, verdicts, strict=True):
            if saved:
                landed.append(write)
                del waiting[write.player]
        if not waiting:
            break
    for unfinished in waiting.values():
        _fail(unfinished, failure)
    return landed


def write_of(player: str, version: int, account: Account) -> Write:
    return Write(player, version, msgpack.encode(account), len(account.backlog), len(account.outbox), account.failed)


def _draft(player: str, stored: GardenRecord, epoch: int, changes: list[Change]) -> Write | None:
    """Run one player's steps. None if they changed nothing, so a garden that was only looked at is not stored."""
    before = stored.data
    try:
        account = decode_account(stored.data) if stored.version else None
    except DecodeError as error:
        log.error("The garden of %r is damaged and is left as it is: %s", player, error)
        _fail(changes, Refused("internal error"))
        return None
    for change in changes:
        change.outcome = None
        if account is None and change.since_ms is not None:
            account = Account(new_garden(change.since_ms, wipes=epoch))
            before = msgpack.encode(account)
        if account is not None and change.epoch in (None, epoch):
            try:
                change.outcome = change.step(account)
            except Refused as refusal:
                change.outcome = refusal
    write = write_of(player, stored.version, account) if account else None
    return write if write and write.data != before else None


def _fail(changes: list[Change], failure: Exception) -> None:
    for change in changes:
        change.outcome = failure
