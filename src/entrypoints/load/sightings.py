"""How long clicks took to show on other phones.

Clicks reach a phone only as a running total, so the n-th click has been seen once the total has risen by n.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from .plan import Opening
from .tally import Tally


class Mismatch(NamedTuple):
    """Clicks that were acknowledged and never shown, and clicks shown that this run did not make."""

    unseen: int
    foreign: int


def time_clicks(tally: Tally, opening: Opening) -> Mismatch:
    """Add each click's delay to the tally. The watchers who were there take turns at timing them."""
    watches = sorted(tally.watches, key=lambda watch: watch.since)
    arrivals = [watch.since for watch in watches]
    last_round = max((round_ for watch in watches for round_ in watch.totals), default=opening.round)
    unseen = foreign = 0
    for round_, clicks in tally.clicks.items():
        before = opening.total if round_ == opening.round else 0
        shown = max((total for watch in watches for total in watch.totals[round_][-1:]), default=before)
        if shown > before + len(clicks):
            foreign += shown - before - len(clicks)  # they would make ours look quicker than they were
            continue
        for total, due in enumerate(sorted(clicks), before + 1):
            watch = watches[total % max(1, bisect_right(arrivals, due))]
            sighting = bisect_left(watch.totals[round_], total)
            if sighting < len(watch.totals[round_]):
                tally.seconds[int(due)].seen.add((watch.shown_at[round_][sighting] - due) * 1000)
            elif round_ == last_round:
                unseen += 1
                tally.seconds[int(due)].seen.add((watch.until - due) * 1000)
    return Mismatch(unseen, foreign)
