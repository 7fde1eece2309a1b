import json
import re

from hellowin.application.web.connection import Close
from hellowin.application.web.routes import routes_of
from hellowin.domain.game import catalog_with
from hellowin.entrypoints.web.routes.socket_schema import EVENTS, socket_schema
from tests.integration.observability.watching import OPS

ROUTES = routes_of(catalog_with())

PAGE = (OPS.parent / "docs/developers/protocol.md").read_text()


def first_column(heading):
    [table] = [block for block in PAGE.split("\n\n") if block.startswith(f"| {heading} |")]
    return " ".join(row.split("|")[1] for row in table.splitlines()[2:])


def named_under(*headings):
    return {name for heading in headings for name in re.findall(r"`([^` ]+)[^`]*`", first_column(heading))}


def test_the_protocol_page_names_every_method_event_and_close_code_and_no_other():
    assert named_under("Anyone") == {name for name, route in ROUTES.items() if not route.moderator_only}
    assert named_under("Moderator only") == {name for name, route in ROUTES.items() if route.moderator_only}
    assert named_under("Story event", "Counter", "Character event", "About you") == set(EVENTS)
    assert set(map(int, re.findall(r"\d+", first_column("Close code")))) == set(Close)


def test_the_protocol_page_gives_each_call_its_own_fields():
    definitions = socket_schema(catalog_with())["$defs"]
    for name, fields in re.findall(
        r"`([\w.]+)(?: \{(.*?)})?`", first_column("Anyone") + first_column("Moderator only")
    ):
        data = definitions[definitions[f"call.{name}"]["properties"]["data"]["$ref"].removeprefix("#/$defs/")]
        written = re.findall(r"(\w+)(\??)", fields)
        assert {field for field, _ in written} == set(data["properties"]), name
        assert {field for field, optional in written if not optional} == set(data["required"]), name


def test_the_server_describes_the_routes_on_the_protocol_page_in_whole_documents(start_server):
    server = start_server()
    http, socket = (server.get(path).json() for path in ("/api/openapi.json", "/api/socket.schema.json"))
    assert set(http["paths"]) == named_under("Open route", "Moderator's route")
    for document, definitions in ((http, http["components"]["schemas"]), (socket, socket["$defs"])):
        assert set(re.findall(r'"\$ref": "#/[^"]*/([^"/]+)"', json.dumps(document))) <= set(definitions)
        assert set(definitions["Snapshot"]["properties"]) == set(server.get("/api/state").json())
