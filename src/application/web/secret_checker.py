"""Who a caller is: a player's public id from their secret, and the moderator's role from the room's."""

import asyncio
import base64
import hashlib
import hmac
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Self

from ...domain.wire.base import Refused
from ..errors import StoreError
from ..ports import Clock
from ..rate_limits import RateLimit
from .guess_limit import GuessLimit

LONG_SECRET = 16  # characters; such a secret needs no limit on guesses
WRONG_GUESS_S = 1.0
LOG_EVERY_S = 60

log = logging.getLogger(__name__)


def player_id(secret: str) -> str:
    return base64.b32encode(hashlib.sha256(b"hellowin player " + secret.encode()).digest())[:13].decode().lower()


def _typed(text: str) -> bytes:
    return text.strip().encode(errors="replace")


class SecretChecker:
    """Guessing must not shut the host out, so the limit spares a long secret, and anyone who has signed in before.

    The proof of that is a pass: the secret signed with `pass_key`, which no guesser can make for a guess.
    The first of the `known` secrets is the room's `own`, and the only one that may go into a link to that room.
    """

    def __init__(self, known: list[str], clock: Clock, pass_key: str | None = None) -> None:
        self.limit = GuessLimit(clock)
        self.own, *self._others = known
        self._read_own: Callable[[], Awaitable[str]] | None = None
        self._clock = clock
        self._pass_key = (pass_key or secrets.token_hex()).encode()
        self._log_limit = RateLimit(1 / LOG_EVERY_S, 1)
        self._failures = count(1)

    def sharing(self, limit: GuessLimit) -> Self:
        """Count guesses together with another checker that knows one of these secrets."""
        self.limit = limit
        return self

    def with_secret(self, secret: str, read_again: Callable[[], Awaitable[str]] | None = None) -> "SecretChecker":
        """For a room that has a secret of its own, which any process may replace. All rooms count guesses together."""
        other = SecretChecker([secret, *self._known], self._clock, self._pass_key.decode()).sharing(self.limit)
        other._log_limit, other._failures, other._read_own = self._log_limit, self._failures, read_again
        return other

    @property
    def _known(self) -> list[str]:
        return [self.own, *self._others]

    async def refresh(self) -> None:
        """While the store is away the last secret stands, so that the host can still open the panel and see why."""
        if self._read_own:
            with suppress(StoreError):
                self.own = await self._read_own()

    def still_knows(self, accepted: str) -> bool:
        """For a secret that `check` has accepted before, so it is no guess."""
        return accepted.strip() in self._known

    def pass_for(self, secret: str) -> str:
        return hmac.new(self._pass_key, b"hellowin pass " + _typed(secret), "sha256").hexdigest()[:32]

    async def check(self, guess: str, earlier_pass: str | None = None) -> bool:
        """Whether the guess is right. Raises `Refused` if the limit kept it from being compared with every secret."""
        await self.refresh()
        has_pass = hmac.compare_digest(_typed(earlier_pass or ""), self.pass_for(guess).encode())
        short = [secret for secret in self._known if len(secret) < LONG_SECRET]
        withheld = short if self.limit.is_spent and not has_pass else []
        if any(hmac.compare_digest(_typed(guess), it.encode()) for it in self._known if it not in withheld):
            return True
        if short and not withheld and not has_pass:
            self.limit.spend_here()
        self._log_failure(limited=bool(withheld))
        await asyncio.sleep(WRONG_GUESS_S)
        if withheld:
            raise Refused("rate limited", detail="Too many wrong secrets have been tried. Try again in a little while.")
        return False

    async def accepts(self, guess: str) -> bool:
        """For a caller that has only one way to say no."""
        with suppress(Refused):
            return await self.check(guess)
        return False

    def _log_failure(self, *, limited: bool) -> None:
        failures = next(self._failures)
        if not self._log_limit.allows(limited, self._clock.monotonic_s() * 1000):
            return
        if limited:
            log.warning(
                "Somebody is guessing the secret (%d tries so far), so new sign-ins must wait. "
                "A secret of %d characters or more never has to",
                failures,
                LONG_SECRET,
            )
        else:
            log.warning("A wrong secret was tried (%d so far)", failures)
