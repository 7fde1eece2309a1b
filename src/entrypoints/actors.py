"""The dramatiq actor that carries out transitions."""

import asyncio
import logging
import operator
from collections.abc import Callable, Coroutine
from functools import reduce
from typing import Any

import dramatiq
import msgspec

from ..adapters.jobs import TRANSITIONS
from ..application.errors import StoreError
from ..domain.wire.base import Transition

Submit = Callable[[Transition, str | None, str], Coroutine[Any, Any, None]]
log = logging.getLogger(__name__)


def declare_transition_actor(broker: dramatiq.Broker, submit: Submit) -> "dramatiq.Actor[..., None]":
    """The actor's thread hands each move to the event loop that this is called on, where the ports live."""
    known: Any = reduce(operator.or_, Transition.__subclasses__())
    loop = asyncio.get_running_loop()

    def transition(move: dict[str, Any], trace: str | None, room: str) -> None:
        try:
            asyncio.run_coroutine_threadsafe(submit(msgspec.convert(move, known), trace, room), loop).result()
        except StoreError as error:
            log.warning("Cannot submit a transition: %s", error)

    return dramatiq.Actor(
        transition, broker=broker, actor_name="transition", queue_name=TRANSITIONS, priority=0, options={}
    )
