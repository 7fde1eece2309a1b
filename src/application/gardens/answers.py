"""What each call does to an account, and what it answers."""

from copy import deepcopy

from ...domain.garden.account import Account
from ...domain.garden.catalogue import CATALOGUE
from ...domain.garden.commands import (
    GardenCall,
    GardenNow,
    GardenState,
    GetGarden,
    GrantCandy,
    GrantRevoked,
    RevokeGrant,
    RunNow,
    SubmitBatch,
)
from ...domain.wire.base import Message


def answer_call(call: GardenCall, now_ms: int, account: Account) -> Message | None:
    """Replies hold a copy of the garden, which the next call of the same group may change."""
    match call:
        case GetGarden():
            return GardenState(deepcopy(account.read(now_ms)), CATALOGUE)
        case RunNow():
            account.run_now(call.key, call.command, now_ms)
            return GardenNow(deepcopy(account.garden))
        case SubmitBatch():
            account.submit(call, now_ms)
        case GrantCandy():
            account.grant(call.key, call.candy)
        case RevokeGrant():
            return GrantRevoked(account.revoke(call.key))
    return None
