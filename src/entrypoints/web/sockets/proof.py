"""How a client learns that a port or an address leads to this server, before it sends anything there.

It gets a fresh challenge and its proof from the server that it trusts, and names the challenge as a socket's
subprotocol. The socket's first frame must have the same proof.
"""

import hmac
import re
import secrets
from collections.abc import Iterable

from ....adapters.networks.addresses import Listener

CHALLENGE = re.compile(r"challenge\.[0-9a-f]{32}")


def new_challenge(listener: Listener) -> tuple[str, str]:
    """A challenge, and its proof."""
    challenge = f"challenge.{secrets.token_hex(16)}"
    return challenge, _proof(listener, challenge)


def challenge_among(subprotocols: Iterable[str]) -> str | None:
    return next(filter(CHALLENGE.fullmatch, subprotocols), None)


def proof_frame(listener: Listener, challenge: str) -> str:
    return f'{{"proof":"{_proof(listener, challenge)}"}}'


def _proof(listener: Listener, challenge: str) -> str:
    return hmac.digest(listener.proof_key, challenge.encode(), "sha256")[:16].hex()
