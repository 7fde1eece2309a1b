"""Every method that a socket may call, by name."""

from typing import Any, NamedTuple

import msgspec

from ...domain.garden.commands import GetGarden, GrantCandy, RevokeGrant, RunNow, SubmitBatch
from ...domain.methods import METHODS, RateGroup, name_of
from ...domain.wire.base import Command
from ...domain.wire.commands import Connect, GetHealth, GetState, GetTime


class Route(NamedTuple):
    """`to_room` is false for calls that the web process or the gardens answer."""

    decoder: "msgspec.json.Decoder[Any]"
    moderator_only: bool
    rate: RateGroup
    to_room: bool


def _local(command: type[Command], *, moderator_only: bool = False) -> tuple[str, Route]:
    return name_of(command), Route(msgspec.json.Decoder(command), moderator_only, "other", to_room=False)


_FOR_ANYONE: list[type[Command]] = [Connect, GetTime, GetState, GetGarden, SubmitBatch, RunNow]
ROUTES: dict[str, Route] = {
    name_of(command): Route(msgspec.json.Decoder(command), method.caller == "moderator", method.rate, to_room=True)
    for command, method in METHODS.items()
    if method.caller != "server"
} | dict(
    [
        *map(_local, _FOR_ANYONE),
        _local(GetHealth, moderator_only=True),
        _local(GrantCandy, moderator_only=True),
        _local(RevokeGrant, moderator_only=True),
    ]
)
