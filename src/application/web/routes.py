"""Every method that a socket may call, by name."""

from functools import cache
from typing import Any, NamedTuple

import msgspec

from ...domain.engine.hooks.calls import RateGroup
from ...domain.engine.hooks.catalog import Catalog
from ...domain.garden.commands import GetGarden, GrantCandy, RevokeGrant, RunNow, SubmitBatch
from ...domain.wire.base import Command, name_of
from ...domain.wire.commands import Connect, GetHealth, GetState, GetTime


class Route(NamedTuple):
    """`to_room` is false for calls that the web process or the gardens answer."""

    decoder: "msgspec.json.Decoder[Any]"
    moderator_only: bool
    rate: RateGroup
    to_room: bool


_FOR_ANYONE: list[type[Command]] = [Connect, GetTime, GetState, GetGarden, SubmitBatch, RunNow]
_FOR_MODERATOR: list[type[Command]] = [GetHealth, GrantCandy, RevokeGrant]


@cache
def routes_of(catalog: Catalog) -> dict[str, Route]:
    routes = {
        name_of(command): Route(msgspec.json.Decoder(command), method.caller == "moderator", method.rate, to_room=True)
        for command, method in catalog.methods.items()
        if method.caller != "server"
    }
    for command in (*_FOR_ANYONE, *_FOR_MODERATOR):
        routes[name_of(command)] = Route(msgspec.json.Decoder(command), command in _FOR_MODERATOR, "other", False)
    return routes
