"""`/api/addresses`: this computer's addresses, a tunnel's, and the owner's choice of the one that guests are given."""

import asyncio
from pathlib import Path

import msgspec
from litestar import get, put
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler

from ....adapters.networks.addresses import Listener, for_phones
from ....adapters.networks.choice import Choice, Kept, Tunnel, keep
from ....adapters.networks.ranking import Kind
from ....domain.wire.base import Message, Refused
from ....settings.variables import PublicUrl
from ..failures import AnyRequest
from ..requests import json_of
from ..scope import gateway_of
from ..sockets.proof import new_challenge


class Address(msgspec.Struct):
    """`name` is the adapter's."""

    address: str
    name: str
    kind: Kind


class PublicAddress(Message):
    """`url` is the one entered last. After a restart it is not `inUse` until it is put again.

    Put an address only once a socket there has answered `challenge` with `proof`.
    """

    url: str | None
    in_use: bool
    challenge: str
    proof: str


class Addresses(msgspec.Struct):
    """The likeliest first. `chosen` is null while the server chooses, and `missing` is a choice that is gone."""

    addresses: list[Address]
    chosen: str | None
    missing: Choice | None
    public: PublicAddress | None = None


class Wanted(msgspec.Struct, forbid_unknown_fields=True):
    address: str | None


class WantedPublic(msgspec.Struct, forbid_unknown_fields=True):
    url: PublicUrl | None


def address_routes(listener: Listener) -> list[HTTPRouteHandler]:
    """The caller guards them. They are the first room's alone, since another room's host may be a stranger."""

    def public() -> PublicAddress | None:
        if not listener.takes_tunnel:
            return None
        tunnel = listener.tunnel()
        return PublicAddress(tunnel.url if tunnel else None, bool(listener.tunnel_url()), *new_challenge(listener))

    def folder_for(request: AnyRequest) -> Path:
        if gateway_of(request).room.code or listener.folder is None:
            raise NotFoundException("The address is chosen in the panel of the server's first room.")
        return listener.folder

    def listed() -> Addresses:
        networks, choice = listener.networks(), listener.choice()
        chosen = choice and choice.among(networks)
        addresses = [Address(*it) for it in networks]
        return Addresses(addresses, chosen.address if chosen else None, None if chosen else choice, public())

    @get("/addresses", summary="The addresses that guests could be given")
    async def list_addresses(request: AnyRequest) -> Addresses:
        return Addresses([], None, None) if gateway_of(request).room.code else listed()

    @put("/addresses", summary='Choose one with {"address": …}, or with null let the server choose')
    async def choose_address(request: AnyRequest) -> Addresses:
        folder = folder_for(request)
        wanted = (await json_of(request, msgspec.json.Decoder(Wanted))).address
        network = next((it for it in listener.networks() if it.address == wanted), None)
        if wanted is not None and network is None:
            raise Refused("no such address", detail="That is not among the addresses that guests could be given.")
        await _keep(folder, Choice, Choice(network.address, network.name) if network else None)
        return listed()

    @put("/addresses/public", summary='Give guests a tunnel\'s address with {"url": …}, or with null stop doing so')
    async def enter_public(request: AnyRequest) -> Addresses:
        folder = folder_for(request)
        url = (await json_of(request, msgspec.json.Decoder(WantedPublic))).url
        if not listener.takes_tunnel:
            raise Refused("fixed address", detail="HELLOWIN_PUBLIC_URL sets this server's public address.")
        try:
            is_local = url and not for_phones(url)
        except ValueError as error:  # such as brackets around what is no IPv6 address
            raise Refused("bad request", detail=str(error)) from error
        if is_local:
            raise Refused("local address", detail="That address works only on this computer.")
        await _keep(folder, Tunnel, Tunnel(url.rstrip("/"), listener.server_id) if url else None)
        return listed()

    return [list_addresses, choose_address, enter_public]


async def _keep(folder: Path, kind: type[Kept], chosen: Kept | None) -> None:
    try:
        await asyncio.to_thread(lambda: keep(folder, kind, chosen))
    except OSError as error:
        raise Refused("not saved", detail=f"The choice cannot be saved: {error}") from error
