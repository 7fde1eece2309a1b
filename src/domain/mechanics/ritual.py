"""Clicks on the pumpkins, the bonfire and the circle. A click never changes a stage; a transition does."""

from ..field import SPOTS
from ..room import Room
from ..wire.base import Refused
from ..wire.commands import Click
from ..wire.events import StageReached
from ..wire.internal import Advance
from ..wire.replies import Tapped
from .identity import check_door
from .scores import reward_tap, score_to_change

_NOT_COUNTED, _EARNED = Tapped(counted=False), Tapped(points=1)


def click(room: Room, player: str | None, command: Click) -> Tapped | None:
    round_ = room.core.round
    element = round_.elements.get(command.element)
    if element is None:
        raise Refused("unknown element")
    if not element.open:
        raise Refused("locked")
    check_door(room, player)
    if round_.paused:
        return _NOT_COUNTED

    round_.figures.clicks += 1
    finished = element.stage >= element.stage_max
    if finished or element.clicks >= element.threshold:
        round_.figures.burnt += 1
    else:
        element.last_player = player
    element.clicks += not finished
    news = room.news.clicks
    news[command.element] = news.get(command.element, 0) + 1

    score = score_to_change(room, player)
    if score is None:
        return None
    score.clicks += 1
    room.stage.last_active = player
    return _EARNED if reward_tap(room, score) else None


def advance(room: Room, _caller: str | None, command: Advance) -> None:
    """Being due means the same round, one stage behind and the policy's yes, so a repeat does nothing."""
    if command not in room.due:
        return
    element = room.round.elements[command.element]
    element.stage, element.clicks = command.stage, 0
    room.round.figures.transitions += 1
    if SPOTS[command.element].type == "pumpkin":
        room.round.figures.last_pumpkin = element.last_player
    room.news.clicks.setdefault(command.element, 0)
    room.news.transitions.append(command)
    room.announce(StageReached(command.element, command.stage))
