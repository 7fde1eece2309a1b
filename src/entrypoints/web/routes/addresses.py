"""`/api/addresses`: this computer's addresses, and the host's choice of the one that guests are given."""

import asyncio

import msgspec
from litestar import get, put
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler

from ....adapters.networks.addresses import Listener
from ....adapters.networks.choice import Choice, keep_choice
from ....adapters.networks.ranking import Kind
from ....domain.wire.base import Refused
from ..failures import AnyRequest
from ..requests import json_of
from ..scope import gateway_of


class Address(msgspec.Struct):
    """`name` is the adapter's."""

    address: str
    name: str
    kind: Kind


class Addresses(msgspec.Struct):
    """The likeliest first. `chosen` is null while the server chooses, and `missing` is a choice that is gone."""

    addresses: list[Address]
    chosen: str | None
    missing: Choice | None


class Wanted(msgspec.Struct, forbid_unknown_fields=True):
    address: str | None


def address_routes(listener: Listener) -> list[HTTPRouteHandler]:
    """The caller guards them. They are the first room's alone, since another room's host may be a stranger."""

    def listed() -> Addresses:
        networks, choice = listener.networks(), listener.choice()
        chosen = choice and choice.among(networks)
        addresses = [Address(*it) for it in networks]
        return Addresses(addresses, chosen.address, None) if chosen else Addresses(addresses, None, choice)

    @get("/addresses", summary="The addresses that guests could be given")
    async def list_addresses(request: AnyRequest) -> Addresses:
        return Addresses([], None, None) if gateway_of(request).room.code else listed()

    @put("/addresses", summary='Choose one with {"address": …}, or with null let the server choose')
    async def choose_address(request: AnyRequest) -> Addresses:
        if gateway_of(request).room.code or listener.folder is None:
            raise NotFoundException("The address is chosen in the panel of the server's first room.")
        wanted = (await json_of(request, msgspec.json.Decoder(Wanted))).address
        network = next((it for it in listener.networks() if it.address == wanted), None)
        if wanted is not None and network is None:
            raise Refused("no such address", detail="That is not among the addresses that guests could be given.")
        try:
            await asyncio.to_thread(keep_choice, listener.folder, network)
        except OSError as error:
            raise Refused("not saved", detail=f"The choice cannot be saved: {error}") from error
        return listed()

    return [list_addresses, choose_address]
