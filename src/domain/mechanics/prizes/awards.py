"""Who gets which award. They are there to spread the attention, so as many guests as can be get one each."""

import heapq
from collections.abc import Collection, Sequence

from ...engine.records import Score


def share_out(counts: Sequence[str], scores: Sequence[Score], podium: Collection[str]) -> dict[str, Score]:
    """Each count's winner: its best player off the podium who has no other award. Ties go to the first in `scores`.

    Failing that it is someone on the podium, and only then someone who has an award already.
    """
    ranked = {count: _contenders(count, scores, podium, len(counts)) for count in counts}
    held: dict[str, str] = {}  # player → count

    def give(count: str, asked: set[str]) -> bool:
        """Someone who has an award may swap it for this one, if another guest can take theirs."""
        for score in sorted(ranked[count], key=lambda it: it.id in held):
            if score.id not in asked:
                asked.add(score.id)
                if score.id not in held or give(held[score.id], asked):
                    held[score.id] = count
                    return True
        return False

    for count in sorted(counts, key=lambda it: len(ranked[it])):
        give(count, set())
    holder_of = {count: player for player, count in held.items()}
    return {
        count: max(contenders, key=lambda it: (it.id == holder_of.get(count), it.counts[count]))
        for count, contenders in ranked.items()
        if contenders
    }


def _contenders(count: str, scores: Sequence[Score], podium: Collection[str], awards: int) -> list[Score]:
    """Enough of the best that the other awards cannot take them all."""
    able = (score for score in scores if score.counts.get(count))
    best = heapq.nlargest(awards + len(podium), able, key=lambda it: it.counts[count])
    return sorted(best, key=lambda it: it.id in podium)
