"""With a length set, how much of the evening each act may take, and how large its goal opens."""

from collections.abc import Sequence

from ..room import Room
from .show import Act

MINUTE_MS = 60_000
NATURAL_MINUTES = 15  # about how long an evening takes at k = 1
LEAST_SHARE, MOST_SHARE = 0.5, 2  # of its usual time, however late or early the evening is running
FIXED_SHARE = 0.1  # of the evening at most, for an act that has `seconds`
HELD_SHARE = {5: 0.2, 15: 0.36, 30: 0.4}  # by the evening's minutes


def opening_k(room: Room) -> float:
    """Pacing only ever lowers a goal, so each opens at what a very fast crowd would need."""
    act = room.act
    if act.seconds:
        return (act_budget_ms(room) or 0) / (act.seconds * 1000)
    return round((room.record.host.pace or 0) / NATURAL_MINUTES * (act.headroom if room.progress.index else 1), 2)


def playable(room: Room) -> dict[str, int | None]:
    """The kinds of challenge that have anything to play, each with how long that will last if it has an end."""
    supplies = room.mechanics.latest("supply_ms")
    return {name: supplies.get(name) for name in room.mechanics.challenges if supplies.get(name) != 0}


def woven(room: Room) -> dict[str, int | None]:
    """Those of them that the show wants between the stretches of its acts."""
    wanted = room.show.challenges
    return {name: supply_ms for name, supply_ms in playable(room).items() if wanted is None or name in wanted}


def reserved_ms(room: Room) -> int:
    """The part of the evening that is set aside for challenges. What they could not fill is left to the acts."""
    minutes = room.record.host.pace
    if not minutes:
        return 0
    share_ms, supplies = round(minutes * MINUTE_MS * HELD_SHARE[minutes]), woven(room).values()
    return share_ms if None in supplies else min(share_ms, room.round.held_ms + sum(filter(None, supplies)))


def flexible_ms(room: Room) -> int:
    """The part that is shared among the acts whose goals can be sized."""
    whole_ms = (room.record.host.pace or 0) * MINUTE_MS
    return whole_ms - reserved_ms(room) - sum(_fixed_ms(room, act) for act in room.show.acts[:-1])


def act_budget_ms(room: Room) -> int | None:
    """This act's share of what earlier acts and challenges have left."""
    minutes, act = room.record.host.pace, room.act
    if minutes is None:
        return None
    if room.is_over:
        return 0
    if act.seconds or not act.share:
        return _fixed_ms(room, act)

    def share_ms(acts: Sequence[Act], time_ms: int) -> float:
        free_ms = time_ms - sum(_fixed_ms(room, it) for it in acts)
        return free_ms * act.share / sum(it.share for it in acts if not it.seconds)

    evening, whole_ms = room.show.acts[:-1], minutes * MINUTE_MS
    usual_ms = share_ms(evening, whole_ms - reserved_ms(room))
    spent_ms = room.round.spent_ms + max(reserved_ms(room), room.round.held_ms)
    left_ms = share_ms(evening[room.progress.index :], whole_ms - spent_ms)
    return max(0, round(min(max(left_ms, usual_ms * LEAST_SHARE), usual_ms * MOST_SHARE)))


def _fixed_ms(room: Room, act: Act) -> int:
    if act.seconds:
        return min(round((room.record.host.pace or 0) * MINUTE_MS * FIXED_SHARE), act.seconds * 1000)
    return 0 if act.share else room.show.lines.get(act.opening_line, 0)


def spent_on_act_ms(room: Room) -> int:
    """The first act is also the lobby, so waiting there for guests is not charged to the evening."""
    played_ms = room.progress.played_ms
    return played_ms if room.progress.index else min(played_ms, act_budget_ms(room) or 0)


def evening_left_ms(room: Room) -> int | None:
    minutes = room.record.host.pace
    if minutes is None or room.is_over:
        return None
    return max(0, minutes * MINUTE_MS - room.round.spent_ms - room.round.held_ms - spent_on_act_ms(room))
