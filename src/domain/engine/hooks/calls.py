"""Marking a method as the answer to a call."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from msgspec import Struct

from ...wire.base import Message

Caller = Literal["anyone", "moderator", "server"]
RateGroup = Literal["tap", "shoot", "move", "other"]
Handler = TypeVar("Handler", bound=Callable[..., Message | Mapping[int, Message] | None])


class Method(Struct, frozen=True):
    """A call that the room answers. `call` explains the fields. `mechanic` is None for one of the engine's own."""

    rule: Callable[[Any, Any, Any], Any]
    caller: Caller = "anyone"
    rate: RateGroup = "other"
    anytime: bool = True
    aside: bool = False
    once: bool = False
    together: bool = False
    mechanic: str | None = None


def call(
    caller: Caller = "anyone",
    *,
    rate: RateGroup = "other",
    anytime: bool = False,
    aside: bool = False,
    once: bool = False,
    together: bool = False,
) -> Callable[[Handler], Handler]:
    """Mark `method(self, player, command: SomeCommand)` as the answer to that command.

    The method checks first and changes after, since `Refused` must leave the room as it was. Unless it is `anytime`,
    the call gets `not now` in an act that does not play the mechanic. An `aside` has no bearing on the story, so the
    goal is not worked out again around it. With `once`, a moderator's command has a `key`, and a repeat of a key that
    was accepted is answered `ok` and does nothing.

    With `together`, it is `method(self, players, commands: Sequence[SomeCommand])`, and answers calls that came one
    after another. It returns the replies by their places, and none for a plain `ok`. If it refuses several calls, it is
    given each half of them instead.
    """
    if callable(caller):
        raise TypeError(f"write `@call()`, with parentheses, above {caller.__qualname__}")

    def mark(handler: Handler) -> Handler:
        vars(handler)["method"] = Method(handler, caller, rate, anytime, aside, once, together)
        return handler

    return mark
