"""Telling shards apart. Each has a random identity, which does not change with its password or its host's name."""

import secrets
from collections.abc import Sequence

from ..errors import StartupError
from .ports import Shard


def layout_of(shards: Sequence[Shard]) -> str:
    identities = [identity_of(shard) for shard in shards]
    if len(set(identities)) < len(identities):
        raise StartupError(f"The list of garden servers names one database twice: {addresses_of(shards)}")
    return ",".join(identities)


def identity_of(shard: Shard) -> str:
    return shard.note("identity", secrets.token_hex(8))


def addresses_of(shards: Sequence[Shard]) -> str:
    return ",".join(shard.address for shard in shards)
