"""The HTTP routes."""

import asyncio
import io
from collections.abc import AsyncIterator
from typing import Any

import msgspec
import segno
from litestar import Litestar, Request, Response, Router, get, post
from litestar.exceptions import HTTPException, NotAuthorizedException, NotFoundException, ValidationException
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import ResponseSpec
from litestar.params import FromPath
from litestar.response import Stream

from ...application.errors import OutcomeUnknown
from ...application.web.gateway import Gateway
from ...application.web.routes import ROUTES
from ...application.web.switchboard import MOST_FRAME_BYTES
from ...domain.wire.base import Refused
from ...domain.wire.internal import GetResults
from ...domain.wire.replies import Found
from ...domain.wire.snapshot import Snapshot
from ..addresses import Listener
from ..observability import METRICS_TYPE, Observer
from .description import Routes, description_routes
from .headers import bearer_token, host_of, request_headers
from .results import csv_header, csv_rows

JSON = "application/json"
ROWS_AT_ONCE = 250  # between these the event loop sends frames

AnyRequest = Request[Any, Any, Any]


class Status(msgspec.Struct):
    ok: bool


class JoinAddress(msgspec.Struct):
    """`url` is null when the server has no address that a phone could reach."""

    url: str | None


def bearer_of(request: AnyRequest) -> str:
    token = bearer_token(request.headers.get("authorization", ""))
    if token is None:
        raise NotAuthorizedException("Send the header Authorization: Bearer <secret>.")
    return token


def public_routes(gateway: Gateway, listener: Listener) -> list[HTTPRouteHandler]:
    def join_url(request: AnyRequest) -> str | None:
        host = host_of(request_headers(dict(request.scope)))
        scheme = "https" if request.headers.get("x-forwarded-proto") == "https" else "http"
        return listener.join_url(host and f"{scheme}://{host}")

    @get("/healthz", summary="The process is alive")
    async def healthz() -> Status:
        return Status(ok=True)

    @get("/readyz", summary="The room answers; 503 if not")
    async def readyz() -> Response[Status]:
        ready = await gateway.is_ready()
        return Response(Status(ready), status_code=200 if ready else 503)

    snapshot = ResponseSpec(Snapshot, generate_examples=False, description="The snapshot")

    @get("/api/state", summary="The public snapshot, at most 1 s old", media_type=JSON, responses={200: snapshot})
    async def state() -> Response[bytes]:
        return Response(await gateway.questions.state(), media_type=JSON)

    @get("/api/join", summary="An address that phones can reach")
    async def join(request: AnyRequest) -> JoinAddress:
        return JoinAddress(join_url(request))

    @get("/api/join.svg", summary="That address as a QR code", media_type="image/svg+xml")
    async def join_code(request: AnyRequest) -> bytes:
        url, image = join_url(request), io.BytesIO()
        if url is None:
            raise NotFoundException("There is no address that a phone could reach.")
        segno.make_qr(url, error="m").save(image, kind="svg", light="#fff", omitsize=True)
        return image.getvalue()

    return [healthz, readyz, state, join, join_code]


def moderator_routes(gateway: Gateway) -> Router:
    async def moderator_only(request: Any, _handler: object) -> None:
        if not await gateway.doorman.accepts(bearer_of(request)):
            raise NotAuthorizedException("That is not the moderator secret.")

    @get("/results.json", summary="Every person's standing, best first")
    async def results_json() -> Found:
        return await gateway.questions.ask(GetResults(), Found)

    @get("/results.csv", summary="The same, for a spreadsheet", media_type="text/csv")
    async def results_csv() -> Stream:
        standings = (await gateway.questions.ask(GetResults(), Found)).players

        async def chunks() -> AsyncIterator[str]:
            yield csv_header()
            for start in range(0, len(standings), ROWS_AT_ONCE):
                yield csv_rows(standings[start : start + ROWS_AT_ONCE])
                await asyncio.sleep(0)

        saved_as = {"content-disposition": 'attachment; filename="hellowin-results.csv"'}
        return Stream(chunks(), media_type="text/csv", headers=saved_as)

    @post("/control/{method:str}", summary="Make a moderator's call on the room, or ask for `state`", status_code=200)
    async def control(method: FromPath[str], request: AnyRequest) -> Response[Any]:
        if method == "state":
            return Response(await gateway.questions.state(fresh_s=0), media_type=JSON)
        route = ROUTES.get(method)
        if route is None or not (route.moderator_only and route.to_room):
            raise NotFoundException("That is not a moderator's call.")
        try:
            command = route.decoder.decode(await request.body() or b"{}")
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise ValidationException(str(error)) from error
        return Response(await gateway.questions.ask(command, object))

    handlers = [results_json, results_csv, control]
    return Router("/api", route_handlers=handlers, guards=[moderator_only], security=[{"moderator": []}])


def metrics_route(gateway: Gateway, observer: Observer) -> HTTPRouteHandler:
    either: list[dict[str, list[str]]] = [{"metrics": []}, {"moderator": []}]

    @get("/metrics", summary="Prometheus metrics of this server's processes", media_type="text/plain", security=either)
    async def metrics(request: AnyRequest) -> Response[bytes]:
        if not await observer.doorman.accepts(bearer_of(request)):
            raise NotAuthorizedException("That is neither the metrics token nor the moderator secret.")
        return Response(await observer.scrape(gateway.gardens), headers={"content-type": METRICS_TYPE})

    return metrics


def _refused(_request: AnyRequest, error: Exception) -> Response[dict[str, object]]:
    if isinstance(error, HTTPException):
        return Response({"ok": False, "error": error.detail}, status_code=error.status_code)
    refusal = error.error if isinstance(error, Refused) else "the room does not answer"
    return Response(
        {"ok": False, "error": refusal}, status_code=409 if isinstance(error, Refused) and refusal != "busy" else 503
    )


def create_api(gateway: Gateway, listener: Listener, observer: Observer) -> Litestar:
    def every_route() -> Routes:
        return [
            *public_routes(gateway, listener),
            moderator_routes(gateway),
            metrics_route(gateway, observer),
            *description_routes(every_route),
        ]

    return Litestar(
        every_route(),
        exception_handlers=dict.fromkeys((Refused, OutcomeUnknown, HTTPException), _refused),
        response_headers={"cache-control": "no-store"},
        request_max_body_size=MOST_FRAME_BYTES,
        openapi_config=None,
        logging_config=None,
    )
