"""Encoding the room's news once, for every web process and every socket."""

from ...domain.news import News
from ...domain.wire.base import Counter
from ...domain.wire.events import Clicks
from ..messages import Update
from ..replies import to_json


def snapshot_event(snapshot: str) -> str:
    return f'{{"type":"snapshot","state":{snapshot}}}'


def fill_update(update: Update, news: News, snapshot: str | None) -> None:
    """`snapshot` is needed when a new round began, and then it stands for all counters."""
    for event in news.events:
        if not isinstance(event, Counter):
            update.story.append(to_json(event))
        elif news.new_round:
            continue
        elif isinstance(event, Clicks):
            update.total, update.clicks = event.total, event.elements
        else:
            update.counters[type(event).__name__] = to_json(event)
    if news.new_round and snapshot:
        update.story.append(snapshot_event(snapshot))
        update.restarts = True
    if news.panel:
        update.panel = to_json(news.panel)
