"""Turning what has changed into counters, each no more often than a phone needs it."""

from collections import defaultdict

import msgspec

from .host.panel import panel_of
from .mechanics import dice, rapier, scores, stage, story
from .news import News
from .room import Room
from .wire.base import Counter
from .wire.events import (
    BossChanged,
    Clicks,
    Crowd,
    DiceChanged,
    GoalMoved,
    Mugs,
    RevealChanged,
    RiddleChanged,
    Rulings,
    Top,
)
from .wire.views import Ruling

COUNTER_BYTES_PER_MS = 0.6  # so that a top ten of long names cannot outgrow the traffic budget


def take_news(room: Room) -> News:
    """Everything since the last time, for one commit. The room must be settled."""
    news, round_ = room.news, room.round
    stage.publish(room)
    if news.clicks:
        room.announce(Clicks(round_.figures.clicks, {name: round_.elements[name].clicks for name in news.clicks}))
    counters: tuple[tuple[Counter, int], ...] = (
        (room.limits, 0),
        (_rulings(room), 50),
        (GoalMoved(room.goal), 500),
        (Crowd(len(room.present), room.core.host.auto, room.core.host.locked), 500),
        (Mugs(room.part.mugs), 200),
        (DiceChanged(dice.table(room)), 200),
        (BossChanged(rapier.boss(room)), 0),
        (RiddleChanged(rapier.riddle(room)), 0),
        (RevealChanged(story.reveal(room)), 1000),
        (Top(scores.top(room)), room.tuning.top_interval),
    )
    news.events += [counter for counter, every_ms in counters if _is_due(room, counter, every_ms)]
    panel = panel_of(room)
    news.panel = panel if _is_due(room, panel, 500) else None
    room.news = News()
    return news


def _is_due(room: Room, counter: Counter, every_ms: int) -> bool:
    told, next_at = room.told.get(type(counter), (None, 0))
    if counter == told:
        return False
    if room.now < next_at and not room.news.urgent:
        # A snapshot may show this value, so the next must be sent even if it is the old one again.
        room.told[type(counter)] = (None, next_at)
        return False
    rest_ms = every_ms and max(every_ms, round(len(msgspec.json.encode(counter)) / COUNTER_BYTES_PER_MS))
    room.told[type(counter)] = (counter, room.now + rest_ms)
    return True


def _rulings(room: Room) -> Rulings:
    groups: dict[tuple[int, int, bool], list[str]] = defaultdict(list)
    for name, element in room.round.elements.items():
        groups[element.threshold, element.stage_max, element.open].append(name)
    return Rulings([Ruling(names, *ruling) for ruling, names in groups.items()])
