"""A worker's job."""

from ...domain.garden.account import Account
from .store import GardenStore
from .transact import Change, transact


def settle(store: GardenStore, players: list[str]) -> None:
    """Replay these players' backlogs and write each garden once.

    Safe to repeat, to run twice at once and to kill: the backlog is cleared by the write that applies it.
    """
    for shard, group in store.by_shard(players).items():
        transact(shard, [Change(player, Account.settle) for player in group])
