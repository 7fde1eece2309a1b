"""All that the load tool knows of particular mechanics: how to click, and which events show which calls."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

from ...client import Event, Reply, Snapshot, events
from ...domain.protocol import Panel, SnapshotTaken

NOTHING_TO_CLICK = "--only-clicks needs a scene with open pumpkins; from the bar, --drive moves on to one"
SHOWN_TO_OTHERS = ("shoot", "drink", "roll", "emote", "cure")  # at once or never; walks may rightly come late
TOTAL_EVENTS = (events.Clicks, SnapshotTaken)


def clicks(state: Snapshot, number: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """One bot's endless calls under `--only-clicks`."""
    calls = [("click", {"element": element.id}) for element in state.elements if element.type == "pumpkin"]
    return islice(cycle(calls), number % len(calls), None)


def can_click(state: Snapshot) -> bool:
    return any(element.open for element in state.elements if element.type == "pumpkin")


def total_of(state: Snapshot) -> int:
    """The round's running total of clicks, which one of `TOTAL_EVENTS` changes."""
    return state.total


def adds_to_total(method: str, reply: Reply) -> bool:
    return method == "click" and reply.fields.get("counted", True)


def call_shown_by(event: Event) -> tuple[str, str | None] | None:
    """The method and the player, if the event shows one of `SHOWN_TO_OTHERS`."""
    match event:
        case events.FlyerShot():
            return "shoot", event.player
        case events.Cured():
            return "cure", event.by
        case events.Drank() | events.Rolled() | events.Emoted():
            return str(event.__struct_config__.tag), event.walker
    return None


def words_for_bots(panel: Panel | None) -> list[str]:
    return panel.magic_word if panel else []
