"""The HTTP routes."""

import asyncio
import io
from collections.abc import AsyncIterator
from typing import Annotated, Any
from urllib.parse import quote

import msgspec
import segno
from litestar import Response, Router, get, post
from litestar.exceptions import NotFoundException, ValidationException
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, QueryParameter
from litestar.response import Stream
from more_itertools import chunked

from ....adapters.networks.addresses import SERVER_ID_HEADER, Listener
from ....application.rooms.code_guesses import CodeGuesses
from ....application.web.secret_checker import SecretChecker
from ....domain.mechanics.teams.wire import MOST_TEAMS
from ....domain.protocol import Snapshot
from ...composition.observability import METRICS_TYPE, Observer
from ...composition.services import Web
from ..failures import AnyRequest
from ..requests import body_of, json_of, require, room_url, server_url
from ..scope import gateway_of
from ..sockets.port import socket_address_route
from .addresses import address_routes
from .description import Routes, description_routes
from .parade import parade_routes
from .pictures import moderator_picture_routes, shown_picture
from .results import Results, csv_header, csv_rows, results_of
from .rooms import room_routes
from .shelf import shelf_routes
from .shows import moderator_show_routes, public_show_routes

JSON = "application/json"
ROWS_AT_ONCE = 250  # between these the event loop sends frames

TableTeam = Annotated[int | None, QueryParameter(ge=0, lt=MOST_TEAMS, description="The team that it joins, from 0")]


class Status(msgspec.Struct):
    ok: bool


class JoinAddress(msgspec.Struct, rename="camel", omit_defaults=True):
    """`url` is null when the server has no address that a phone could reach, as when it is `offline`.

    A room with a code also has `code`, and `joinPage`, where a guest can type it.
    """

    url: str | None
    code: str | None = None
    join_page: str | None = None
    offline: bool = False


def qr_code(url: str | None) -> bytes:
    if url is None:
        raise NotFoundException("There is no address that a phone could reach.")
    image = io.BytesIO()
    try:
        segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    except segno.DataOverflowError as error:
        raise ValidationException("The link is too long for a QR code.") from error
    return image.getvalue()


def public_routes(listener: Listener) -> list[HTTPRouteHandler]:
    @get("/healthz", summary="The process is alive", response_headers={SERVER_ID_HEADER: listener.server_id})
    async def healthz() -> Status:
        return Status(ok=True)

    @get("/readyz", summary="The room answers; 503 if not")
    async def readyz(request: AnyRequest) -> Response[Status]:
        ready = await gateway_of(request).is_ready()
        return Response(Status(ready), status_code=200 if ready else 503)

    snapshot = ResponseSpec(Snapshot, generate_examples=False, description="The snapshot")

    @get("/api/state", summary="The public snapshot, at most 1 s old", media_type=JSON, responses={200: snapshot})
    async def state(request: AnyRequest) -> Response[bytes]:
        return Response(await gateway_of(request).queries.state(), media_type=JSON)

    @get("/api/join", summary="An address that phones can reach")
    async def join(request: AnyRequest) -> JoinAddress:
        server, code = server_url(listener, request), gateway_of(request).room.code
        join_page = f"{server}/join" if server and code else None
        return JoinAddress(room_url(listener, request), code, join_page, offline=listener.everywhere and not server)

    @get("/api/join.svg", summary="That address as a QR code", media_type="image/svg+xml")
    async def join_code(request: AnyRequest, team: TableTeam = None) -> bytes:
        return qr_code(room_url(listener, request, "" if team is None else f"?team={team}"))

    return [healthz, readyz, state, join, join_code, socket_address_route(listener)]


def moderator_routes(listener: Listener) -> Router:
    async def moderator_only(request: Any, _handler: object) -> None:
        secrets, refusal = gateway_of(request).secrets, "That is not the moderator secret."
        await require(secrets, request, refusal)
        if request.method in ("POST", "PUT"):  # a body can be held back until after the secret has been replaced
            await body_of(request)
            await require(secrets, request, refusal)

    @get("/sign-in.svg", summary="The panel's sign-in link for a phone, as a QR code", media_type="image/svg+xml")
    async def sign_in_code(request: AnyRequest) -> bytes:
        return qr_code(room_url(listener, request, f"panel#{quote(gateway_of(request).secrets.own, safe='')}"))

    @get("/results.json", summary="Every person's standing, best first")
    async def results_json(request: AnyRequest) -> Results:
        return await results_of(gateway_of(request).queries)

    @get("/results.csv", summary="The same, for a spreadsheet", media_type="text/csv")
    async def results_csv(request: AnyRequest) -> Stream:
        results = await results_of(gateway_of(request).queries)

        async def chunks() -> AsyncIterator[str]:
            yield csv_header()
            for some in chunked(results.players, ROWS_AT_ONCE):
                yield csv_rows(some, results.teams)
                await asyncio.sleep(0)

        saved_as = {"content-disposition": 'attachment; filename="hellowin-results.csv"'}
        return Stream(chunks(), media_type="text/csv", headers=saved_as)

    @post("/control/{method:str}", summary="Make a moderator's call on the room, or ask for `state`", status_code=200)
    async def control(method: FromPath[str], request: AnyRequest) -> Response[Any]:
        if method == "state":
            return Response(await gateway_of(request).queries.state(fresh_s=0), media_type=JSON)
        route = gateway_of(request).routes.get(method)
        if route is None or not (route.moderator_only and route.to_room):
            raise NotFoundException("That is not a moderator's call.")
        return Response(await gateway_of(request).queries.ask(await json_of(request, route.decoder), object))

    handlers = [sign_in_code, results_json, results_csv, control, *address_routes(listener), *moderator_show_routes()]
    handlers += moderator_picture_routes()
    return Router("/api", route_handlers=handlers, guards=[moderator_only], security=[{"moderator": []}])


def metrics_route(owners: SecretChecker, observer: Observer) -> HTTPRouteHandler:
    either: list[dict[str, list[str]]] = [{"metrics": []}, {"moderator": []}]
    secrets = observer.secrets.sharing(owners.limit)

    @get("/metrics", summary="Prometheus metrics of this server's processes", media_type="text/plain", security=either)
    async def metrics(request: AnyRequest) -> Response[bytes]:
        await require(secrets, request, "That is neither the metrics token nor the moderator secret.")
        return Response(await observer.scrape(gateway_of(request).gardens), headers={"content-type": METRICS_TYPE})

    return metrics


def api_routes(web: Web, guesses: CodeGuesses, listener: Listener, observer: Observer) -> Routes:
    def every_route() -> Routes:
        return [
            *public_routes(listener),
            *public_show_routes(),
            shown_picture,
            *parade_routes(),
            moderator_routes(listener),
            room_routes(web, guesses, listener),
            shelf_routes(web.shelf, web.owners),
            metrics_route(web.owners, observer),
            *description_routes(every_route),
        ]

    return every_route()
