"""Spans whose parents travel as text, and the bounded memory of those still open."""

from collections import OrderedDict
from time import time_ns
from typing import TypeVar

from opentelemetry.context import Context
from opentelemetry.trace import Span, Tracer, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

MOST_REMEMBERED = 1000

Key = TypeVar("Key")
Value = TypeVar("Value")

_w3c = TraceContextTextMapPropagator()


def start(tracer: Tracer, name: str, parent: str | None, ago_s: float = 0, **attributes: int | str) -> Span:
    """With no parent, the sampler decides whether a trace begins."""
    context = _w3c.extract({"traceparent": parent}) if parent else Context()
    span = tracer.start_span(name, context, start_time=time_ns() - round(ago_s * 1e9))
    if span.is_recording():
        span.set_attributes({f"hellowin.{key}": value for key, value in attributes.items()})
    return span


def trace_of(span: Span) -> str | None:
    """None unless it is sampled, so that later steps skip the SDK altogether."""
    if not span.get_span_context().trace_flags.sampled:
        return None
    carrier: dict[str, str] = {}
    _w3c.inject(carrier, set_span_in_context(span))
    return carrier["traceparent"]


def record(tracer: Tracer, name: str, parent: str | None, took_s: float = 0, **attributes: int | str) -> str | None:
    """A span that ends now. Returns its trace."""
    span = start(tracer, name, parent, took_s, **attributes)
    span.end()
    return trace_of(span)


class Recent(OrderedDict[Key, Value]):
    """Forgets the oldest, since the work that an entry waits for may be lost."""

    def __setitem__(self, key: Key, value: Value) -> None:
        super().__setitem__(key, value)
        if len(self) > MOST_REMEMBERED:
            self.popitem(last=False)
