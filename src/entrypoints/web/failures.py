"""Answering an HTTP request that was refused or failed, in the shape of a socket's refusal."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import ExceptionHandlersMap

from ...application.errors import OutcomeUnknown, StoreError
from ...domain.wire.base import Refused
from ...shows.faults import ShowError

AnyRequest = Request[Any, Any, Any]

STATUS_OF_REFUSAL = {
    "bad request": 400,
    "bad photo": 400,
    "invalid text": 400,
    "rate limited": 429,
    "internal error": 500,
    "busy": 503,
}

log = logging.getLogger(__name__)


def _failure(status: int, error: str, **details: object) -> Response[dict[str, object]]:
    return Response({"ok": False, "error": error, **details}, status_code=status)


def _answer(request: AnyRequest, error: Exception) -> Response[dict[str, object]]:
    match error:
        case ShowError():
            return _failure(400, "bad request", detail=str(error), faults=error.faults)
        case Refused():
            return _failure(STATUS_OF_REFUSAL.get(error.error, 409), error.error, **error.details)
        case StoreError():
            log.warning("Cannot answer a request for %s: %s", request.scope.get("path_template"), error)
            return _failure(503, "busy")
        case OutcomeUnknown():
            return _failure(503, "the room does not answer")
        case HTTPException() if error.status_code < 500:
            return _failure(error.status_code, error.detail)
        case HTTPException(detail="client disconnected prematurely"):  # Litestar counts it as the server's fault
            return _failure(400, error.detail)
        case _:
            log.error("Cannot answer a request for %s", request.scope.get("path_template"), exc_info=error)
            return _failure(500, "internal error")


FAILURE_HANDLERS: ExceptionHandlersMap = {Exception: _answer}
