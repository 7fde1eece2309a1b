"""Replies as JSON without their opening `{"id":…,`, which only the web process that took the call knows."""

import msgspec

from ..domain.wire.base import Message, Refused

OK = '"ok":true}'


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def success(reply: Message | None) -> str:
    fields = "" if reply is None else to_json(reply)[1:-1]
    return f'"ok":true,{fields}}}' if fields else OK


def refusal(refused: Refused) -> str:
    return to_json({"ok": False, "error": refused.error, **refused.details})[1:]


def outcome_of(reply: str) -> str:
    """`ok`, or the name of the refusal."""
    return "ok" if reply.startswith('"ok":true') else reply.split('"', 6)[5]


BUSY = refusal(Refused("busy"))
RATE_LIMITED = refusal(Refused("rate limited"))
INTERNAL_ERROR = refusal(Refused("internal error"))
