"""A game whose policy and plug-ins are marked while they run, so that one that hangs can be named."""

import multiprocessing
import operator
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from ...adapters.processes.hangs import HangWatch
from ...application.errors import StartupError
from ...domain.game import Game
from ...domain.policy.lockstep import LockstepPolicy
from ...settings.policies import is_shipped, load_policy

IMPORT_LIMIT_S = 3.5


def check_policy(spec: str) -> None:
    """Raises `StartupError`. It is imported in another process, and if it hangs it is left to the supervisor."""
    if not is_shipped(spec):
        with multiprocessing.get_context("spawn").Pool(1) as pool, suppress(multiprocessing.TimeoutError):
            pool.apply_async(_try_policy, [spec]).get(2 * IMPORT_LIMIT_S)


def _try_policy(spec: str) -> None:
    load_policy(spec)  # the policy itself may not survive the way back


def watched_game(game: Game, spec: str, hangs: HangWatch) -> Game:
    """With the policy that `spec` names. Raises `StartupError` if that cannot be used."""
    game = _with_watched_plugins(game, hangs)
    if is_shipped(spec):
        return replace(game, policy=load_policy(spec))
    owner = f"the policy '{spec}'"
    policy = hangs.watched(owner, load_policy, IMPORT_LIMIT_S)(spec)
    return replace(game, policy=policy, guard=hangs.watched(owner, operator.call))


def game_for_play(game: Game, spec: str, hangs: HangWatch) -> Game:
    """Never fails: a policy that has hung, or whose file was spoiled since the start, must not end the evening."""
    try:
        return watched_game(game, spec, hangs)
    except (StartupError, TimeoutError) as error:
        cause = str(error)

    def refuse(_ask: object) -> NoReturn:
        raise TimeoutError(cause)

    # It has the policy's name, which each room then shows on its panel.
    stand_in = type(spec.rpartition(":")[2], (LockstepPolicy,), {})()
    return replace(_with_watched_plugins(game, hangs), policy=stand_in, guard=refuse)


def _with_watched_plugins(game: Game, hangs: HangWatch) -> Game:
    return replace(game, watch=lambda name, code: hangs.watched(f"the mechanic '{name}'", code))
