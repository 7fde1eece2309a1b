"""A policy together with the guard that keeps it from holding up the room."""

import logging
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, NoReturn

from ...adapters.processes.heartbeat import Heartbeat
from ...adapters.time_limit import LIMIT_S, TimeLimit
from ...application.errors import StartupError
from ...domain.policy.interface import RitualPolicy
from ...domain.policy.lockstep import LockstepPolicy
from ...settings.policies import load_policy

IMPORT_LIMIT_S = 3.5
SHIPPED = LockstepPolicy.__module__.rpartition(".")[0] + "."

log = logging.getLogger(__name__)


class GuardedPolicy(NamedTuple):
    policy: RitualPolicy
    guard: Callable[[Callable[[], Any]], Any]


def load_guarded(spec: str) -> GuardedPolicy:
    """Raises `StartupError` for a policy that cannot be used, and `TimeoutError` for one that hangs on import."""
    limit = TimeLimit(IMPORT_LIMIT_S)
    policy = limit(partial(load_policy, spec))
    if type(policy).__module__.startswith(SHIPPED):
        return GuardedPolicy(policy, operator.call)
    limit.restart(LIMIT_S)
    return GuardedPolicy(policy, limit)


def check_policy(spec: str) -> bool:
    """True if it hangs on import. One that cannot be used at all is a bad setting, and raises `StartupError`."""
    try:
        load_guarded(spec)
    except TimeoutError:
        log.exception("The policy '%s' hangs on import, so the default one plays in its place", spec)
        return True
    return False


def load_for_play(spec: str, heartbeat: Heartbeat) -> GuardedPolicy:
    """Never fails. The policy was checked at start, and a file that was spoiled since must not end the evening."""
    if heartbeat.policy_hung:
        return _given_up(spec, TimeoutError("it hung, and stays switched off until the server is started again"))
    try:
        policy, guard = heartbeat.in_policy(partial(load_guarded, spec), IMPORT_LIMIT_S)
    except TimeoutError as error:
        return _given_up(spec, error)
    except StartupError as error:
        return _given_up(spec, TimeoutError(str(error)))
    return GuardedPolicy(
        policy, guard if guard is operator.call else lambda ask: heartbeat.in_policy(partial(guard, ask), LIMIT_S)
    )


def _given_up(spec: str, error: TimeoutError) -> GuardedPolicy:
    """A stand-in with the policy's name, so that the room reports it as it does any policy that hangs."""
    stack = error.__traceback__

    def refuse(_ask: object) -> NoReturn:
        raise error.with_traceback(stack)

    return GuardedPolicy(type(spec.rpartition(":")[2], (LockstepPolicy,), {})(), refuse)
