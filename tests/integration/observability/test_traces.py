import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.integration.observability.watching import plant
from tests.support.processes import SECRET, Server, eventually


@pytest.fixture
def collector(cleanup):
    """An OTLP endpoint. `spans` maps each span's id to it and its process's role."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.bodies.append(body)
            for sent in ExportTraceServiceRequest.FromString(body).resource_spans:
                [role] = [it.value.string_value for it in sent.resource.attributes if it.key == "hellowin.role"]
                server.spans |= {span.span_id: (span, role) for scope in sent.scope_spans for span in scope.spans}
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()

    server = cleanup.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
    server.spans, server.bodies = {}, []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    cleanup.callback(server.shutdown)
    return server


def lineages(spans, since_ns):
    """Each recent span's line of descent from a root, as text."""
    spans = dict(spans)

    def lineage(span, role):
        parent = spans.get(span.parent_span_id)
        assert parent is None or parent[0].trace_id == span.trace_id
        return f"{lineage(*parent) + ' ' if parent else '?' * bool(span.parent_span_id)}{role}:{span.name}"

    return {lineage(*each) for each in spans.values() if each[0].start_time_unix_nano >= since_ns}


WANTED = {
    "web:socket web:batch ticker:commit web:frame",
    "web:socket web:batch ticker:commit ticker:offer worker:transition ticker:commit web:frame",
    "web:garden.submit web:garden.offer worker:garden.settle",
}


def test_one_trace_follows_a_click_and_another_a_garden_batch_in_any_room(
    collector, start_redis, tmp_path, cleanup, dial, moderate
):
    server = Server(tmp_path, redis_url=start_redis().url, scene_stage_max="4", pumpkin_base=1, log_format="json")
    server.env |= {
        "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}",
        "OTEL_TRACES_SAMPLER_ARG": "1",
        "OTEL_BSP_SCHEDULE_DELAY": "100",
        "no_proxy": "127.0.0.1",
    }
    cleanup.callback(server.kill)
    with server.start().http() as http:
        code = http.post("/api/rooms", json={}, headers={"Authorization": f"Bearer {SECRET}"}).json()["code"]

    for ws_url in (server.ws_url.replace("/ws", f"/r/{code}/ws"), server.ws_url):
        began_ns = time.time_ns()
        ann = dial(SimpleNamespace(ws_url=ws_url)).join("Zanzibar")
        ann.ok("click", element="pumpkin-1")
        ann.event("pumpkin", stage=1)
        plant(ann)
        eventually(lambda since_ns=began_ns: lineages(collector.spans, since_ns) >= WANTED, "the traces")
    moderate(server).ok("reset", round=1)

    [logged] = eventually(lambda: [json.loads(line) for line in server.log.splitlines() if "enters round 2" in line])
    eventually(lambda: bytes.fromhex(logged["span_id"]) in collector.spans, "the span that the log names")
    assert not any(text.encode() in body for text in (SECRET, ann.secret, "Zanzibar") for body in collector.bodies)
