"""The outcome of a call, on its way from whoever decided it to the web process that knows the call's id."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec

from ..domain.wire.base import Message, Refused

Shape = TypeVar("Shape")


class Outcome(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """`name` is `ok` or the refusal's. `members` are those of the reply's JSON object, all but its id."""

    name: str
    members: str

    def read(self, shape: type[Shape]) -> Shape:
        """The reply as a type. Raises the `Refused` that it came from, if it did."""
        reply = f"{{{self.members}}}"
        if self.name == "ok":
            return msgspec.json.decode(reply, type=shape)
        details = {key: value for key, value in msgspec.json.decode(reply).items() if key not in ("ok", "error")}
        raise Refused(self.name, **details)


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def success(reply: Message | None) -> Outcome:
    members = "" if reply is None else to_json(reply)[1:-1]
    return Outcome("ok", f'"ok":true,{members}') if members else OK


def successes(replies: Iterable[Message]) -> Iterator[Outcome]:
    """A crowd mostly gets one and the same reply, which is then encoded once."""
    last, outcome = None, OK
    for reply in replies:
        if reply is not last:
            last, outcome = reply, success(reply)
        yield outcome


def state_reply(snapshot: str) -> Outcome:
    return Outcome("ok", f'"ok":true,"state":{snapshot}')


def refusal(refused: Refused) -> Outcome:
    return Outcome(refused.error, to_json({"ok": False, "error": refused.error, **refused.details})[1:-1])


OK = Outcome("ok", '"ok":true')
BUSY = refusal(Refused("busy"))
RATE_LIMITED = refusal(Refused("rate limited"))
INTERNAL_ERROR = refusal(Refused("internal error"))
