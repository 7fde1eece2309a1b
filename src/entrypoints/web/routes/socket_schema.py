"""A JSON Schema of the socket's frames, made from the types that the server decodes and encodes."""

from typing import Any, get_args, get_type_hints

import msgspec

from ....application.web.call_router import MOST_CALLS
from ....application.web.connection import Close
from ....application.web.routes import routes_of
from ....domain import protocol
from ....domain.engine.hooks.catalog import Catalog
from ....domain.garden import commands as garden
from ....domain.protocol import EVENTS

Schema = dict[str, Any]

# The room's rules declare their own replies. These calls are answered elsewhere.
LOCAL_REPLIES: dict[type, type | None] = {
    protocol.Connect: protocol.Connected,
    protocol.GetTime: protocol.Time,
    protocol.GetState: protocol.State,
    protocol.GetHealth: protocol.Health,
    garden.GetGarden: garden.GardenState,
    garden.SubmitBatch: None,
    garden.RunNow: garden.GardenNow,
    garden.GrantCandy: None,
    garden.RevokeGrant: garden.GrantRevoked,
}
_INTEGER = {"type": "integer"}


def socket_schema(catalog: Catalog) -> Schema:
    """`$defs` has `ClientFrame` and `ServerFrame`, and for each method `call.<name>` and `reply.<name>`."""
    routes = routes_of(catalog)
    calls: dict[str, Any] = {name: route.decoder.type for name, route in routes.items()}
    answers = {name: _replies_to(command, catalog) for name, command in calls.items()}
    types = [*calls.values(), *EVENTS.values(), *(kind for kinds in answers.values() for kind in kinds if kind)]
    references, definitions = msgspec.json.schema_components(types)
    reference_to = dict(zip(types, references, strict=True))

    for name, command in calls.items():
        data = definitions[reference_to[command]["$ref"].rpartition("/")[2]]
        del data["properties"]["method"]
        data["required"].remove("method")
        definitions[f"call.{name}"] = _object(
            {"id": _INTEGER, "method": {"const": name}},
            {"data": reference_to[command]},
        ) | {"x-moderator-only": routes[name].moderator_only}
        if data["required"]:
            definitions[f"call.{name}"]["required"].append("data")
        success = _ref("Success")
        if all(answers[name]):
            success |= {"anyOf": [reference_to[kind] for kind in answers[name]]}
        elif any(answers[name]):
            success |= {"anyOf": [reference_to[kind] if kind else {"maxProperties": 2} for kind in answers[name]]}
        definitions[f"reply.{name}"] = {"anyOf": [success, _ref("Refusal")]}

    definitions |= {
        "Call": {"oneOf": [_ref(f"call.{name}") for name in calls]},
        "Event": {"oneOf": [reference_to[kind] for kind in EVENTS.values()]},
        "Success": _object({"id": _INTEGER, "ok": {"const": True}}),
        "Refusal": _object({"id": _INTEGER, "ok": {"const": False}, "error": {"type": "string"}}),
        "ClientFrame": {"oneOf": [_ref("Call"), _array(_ref("Call")) | {"maxItems": MOST_CALLS}]},
        "ServerFrame": _object(
            {"seq": _INTEGER},
            {"events": _array(_ref("Event")), "replies": _array({"oneOf": [_ref("Success"), _ref("Refusal")]})},
        ),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Hellowin's socket",
        "anyOf": [_ref("ClientFrame"), _ref("ServerFrame")],
        "x-close-codes": {code.name.lower(): code.value for code in Close},
        "$defs": definitions,
    }


def _replies_to(command: type, catalog: Catalog) -> list[Any]:
    """None stands for a plain `ok`."""
    if command not in catalog.methods:
        return [LOCAL_REPLIES[command]]
    method = catalog.methods[command]
    returned = get_type_hints(method.rule)["return"]
    if method.together:
        returned = get_args(returned)[-1] | None
    return [None if kind is type(None) else kind for kind in get_args(returned) or [returned]]


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(required: Schema, optional: Schema | None = None) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def _array(items: Schema) -> Schema:
    return {"type": "array", "items": items}
