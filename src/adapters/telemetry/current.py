"""The trace that the running task works on. Apart from the tracer, so that logging need not import OpenTelemetry."""

from contextvars import ContextVar

current_trace: ContextVar[str | None] = ContextVar("current_trace", default=None)
"""A W3C `traceparent`."""
