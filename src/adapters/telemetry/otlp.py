"""OpenTelemetry's SDK, set up from the standard `OTEL_*` variables."""

import os
from collections.abc import Sequence
from importlib.metadata import version
from time import thread_time

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult

from .combined import Costs

DEFAULT_SHARE = "0.01"  # the SDK's own default, every batch, is too dear for a crowd


class _CostedExporter(OTLPSpanExporter):
    """Encoding and sending happen on the SDK's thread, which no hook's timing sees."""

    def __init__(self, costs: Costs) -> None:
        super().__init__()
        self._costs = costs

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        began_s = thread_time()
        result = super().export(spans)
        took_s = thread_time() - began_s
        self._costs["tracing"] += took_s
        return result


def open_provider(role: str, costs: Costs) -> TracerProvider:
    if not os.environ.get("OTEL_TRACES_SAMPLER"):
        os.environ["OTEL_TRACES_SAMPLER"] = "parentbased_traceidratio"
        os.environ["OTEL_TRACES_SAMPLER_ARG"] = os.environ.get("OTEL_TRACES_SAMPLER_ARG") or DEFAULT_SHARE
    own: dict[str, str | int] = {
        "service.name": "hellowin",
        "service.version": version("hellowin"),
        "hellowin.role": role,
        "process.pid": os.getpid(),
    }
    provider = TracerProvider(resource=Resource.create(own).merge(OTELResourceDetector().detect()))
    provider.add_span_processor(BatchSpanProcessor(_CostedExporter(costs)))
    return provider
