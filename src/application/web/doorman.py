"""Who a socket is: a player's public id from their secret, and the moderator's role from the room's."""

import asyncio
import base64
import hashlib
import hmac

from ..ports import Clock

WRONG_GUESS_S = 1.0
ALERT_AFTER, ALERT_FOR_S = 3, 10


def player_id(secret: str) -> str:
    return base64.b32encode(hashlib.sha256(b"hellowin player " + secret.encode()).digest())[:13].decode().lower()


class Doorman:
    def __init__(self, secrets: list[str], clock: Clock) -> None:
        self._secrets = [secret.encode() for secret in secrets]
        self._clock = clock
        self._wrong = 0
        self._wrong_at_s = 0.0

    async def accepts(self, guess: str) -> bool:
        """A wrong guess waits. While someone is guessing so does a right one, or silence would be the answer."""
        now_s, typed = self._clock.monotonic_s(), guess.strip().encode(errors="replace")
        right = any(hmac.compare_digest(typed, secret) for secret in self._secrets)
        if now_s - self._wrong_at_s > ALERT_FOR_S:
            self._wrong = 0
        if not right:
            self._wrong, self._wrong_at_s = self._wrong + 1, now_s
        if not right or self._wrong >= ALERT_AFTER:
            await asyncio.sleep(WRONG_GUESS_S)
        return right
