"""Carries what gardens do to the room: at least once and in order, which the room's serial check makes exactly once."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import DecodeError
from msgspec.structs import asdict

from ...domain.garden.account import Account
from ...domain.mechanics.garden.wire import GardenEffect
from .ports import AskRoom, Shard
from .transact import Change, decode_account, transact


async def relay(shard: Shard, ask_room: AskRoom, players: list[str]) -> None:
    """Deliver these players' outboxes, then strike off what the room has committed."""
    outboxes = await asyncio.to_thread(_read_outboxes, shard, players)
    delivered = await asyncio.gather(*(_deliver(outbox, ask_room) for outbox in outboxes))
    confirmations = [
        Change(last.player, partial(Account.confirm, serial=last.serial), epoch=last.epoch)
        for last in delivered
        if last
    ]
    if confirmations:
        await asyncio.to_thread(transact, shard, confirmations)


def _read_outboxes(shard: Shard, players: list[str]) -> list[list[GardenEffect]]:
    epoch, records = shard.load(players)
    outboxes = []
    for player, stored in zip(players, records, strict=True):
        with suppress(DecodeError):  # a wiped or damaged garden must not hold up the others
            outbox = decode_account(stored.data).outbox
            outboxes.append([GardenEffect(player, epoch, **asdict(effect)) for effect in outbox])
    return outboxes


async def _deliver(outbox: list[GardenEffect], ask_room: AskRoom) -> GardenEffect | None:
    """One at a time, because the room ignores an effect that a later one has overtaken. Returns the last delivered."""
    last = None
    for effect in outbox:
        if not await ask_room(effect):
            break
        last = effect
    return last
