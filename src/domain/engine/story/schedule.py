"""With a length set, how much of the evening each act may take, and how large its goal opens."""

from collections.abc import Sequence

from ..room import Room
from .show import Act, Show

MINUTE_MS = 60_000
NATURAL_MINUTES = 15  # about how long an evening takes at k = 1
LEAST_SHARE, MOST_SHARE = 0.5, 2  # of its usual time, however late or early the evening is running
FIXED_SHARE = 0.1  # of the evening at most, for an act that has `seconds`
SHORTEST_ACT_MS = 15_000
HELD_SHARE = {5: 0.2, 15: 0.36, 30: 0.4}  # by the evening's minutes


def opening_k(room: Room) -> float:
    """Pacing only ever lowers a goal, so each opens at what a very fast crowd would need."""
    act = room.act
    if act.seconds:
        return (act_budget_ms(room) or 0) / (act.seconds * 1000)
    return round((room.record.host.pace or 0) / NATURAL_MINUTES * (act.headroom if room.progress.index else 1), 2)


def is_played(room: Room, act: Act) -> bool:
    """An act may be for longer evenings only, but one that the host has jumped to is played."""
    return act is room.act or (room.record.host.pace or NATURAL_MINUTES) >= act.from_minutes


def next_index(room: Room) -> int:
    """Where the act after this one stands in the show. The ending is always played."""
    acts = room.show.acts
    later = range(room.progress.index + 1, len(acts))
    return next((index for index in later if is_played(room, acts[index])), len(acts) - 1)


def acts_left(room: Room) -> list[Act]:
    """This act, and those that will be played between it and the ending."""
    return [act for act in room.show.acts[room.progress.index : -1] if is_played(room, act)]


def playable(room: Room) -> dict[str, int | None]:
    """The kinds of challenge that have anything to play, each with how long that will last if it has an end."""
    supplies = room.mechanics.latest("supply_ms")
    return {name: supplies.get(name) for name in room.mechanics.challenges if supplies.get(name) != 0}


def woven(room: Room) -> dict[str, int | None]:
    """Those of them that the show wants between the stretches of its acts."""
    wanted = room.show.challenges
    if wanted is None:
        wanted = tuple(name for name, kind in room.mechanics.challenges.items() if not kind.on_request)
    return {name: supply_ms for name, supply_ms in playable(room).items() if name in wanted}


def in_turn(room: Room) -> dict[str, int | None]:
    """Those of the woven kinds that take turns, for as long as there is time."""
    return {name: supply_ms for name, supply_ms in woven(room).items() if not room.mechanics.challenges[name].planned}


def most_held_ms(show: Show, minutes: int) -> int:
    """How much of an evening of this length challenges can take, if every act is as short as it may be."""
    acts = (act for act in show.acts[:-1] if minutes >= act.from_minutes)
    acts_ms = sum(_fixed_ms(show, minutes, act) or bool(act.share) * SHORTEST_ACT_MS for act in acts)
    return max(0, minutes * MINUTE_MS - acts_ms)


def spare_ms(room: Room) -> int:
    """The time for the challenges that take turns. They give up half of what the planned ones need."""
    minutes = room.record.host.pace
    if not minutes:
        return 0
    share_ms, supplies = round(minutes * MINUTE_MS * HELD_SHARE[minutes]), in_turn(room).values()
    if planned_ms := _planned_ms(room):
        share_ms = max(0, min(share_ms - planned_ms // 2, most_held_ms(room.show, minutes) - planned_ms))
    had_ms = room.round.held_ms - room.round.weave.planned_ms
    return share_ms if None in supplies else min(share_ms, had_ms + sum(filter(None, supplies)))


def reserved_ms(room: Room) -> int:
    """The part of the evening that is set aside for challenges. What they could not fill is left to the acts."""
    minutes = room.record.host.pace
    return spare_ms(room) + min(_planned_ms(room), most_held_ms(room.show, minutes)) if minutes else 0


def _planned_ms(room: Room) -> int:
    """What the planned challenges have taken, and what they still need."""
    wanted = {*woven(room), *(name for act in _evening(room) for name in act.mechanics)}
    supplies = (ms for name, ms in playable(room).items() if name in wanted and room.mechanics.challenges[name].planned)
    return room.round.weave.planned_ms + sum(filter(None, supplies))


def flexible_ms(room: Room) -> int:
    """The part that is shared among the acts whose goals can be sized."""
    minutes, show = room.record.host.pace or 0, room.show
    return minutes * MINUTE_MS - reserved_ms(room) - sum(_fixed_ms(show, minutes, act) for act in _evening(room))


def act_budget_ms(room: Room) -> int | None:
    """This act's share of what earlier acts and challenges have left."""
    minutes, act = room.record.host.pace, room.act
    if minutes is None:
        return None
    if room.is_over:
        return 0
    if act.seconds or not act.share:
        return _fixed_ms(room.show, minutes, act)

    def share_ms(acts: Sequence[Act], time_ms: int) -> float:
        free_ms = time_ms - sum(_fixed_ms(room.show, minutes, it) for it in acts)
        return free_ms * act.share / sum(it.share for it in acts if not it.seconds)

    evening, whole_ms = _evening(room), minutes * MINUTE_MS
    held_ms = reserved_ms(room)
    usual_ms = share_ms(evening, whole_ms - held_ms)
    spent_ms = room.round.spent_ms + max(held_ms, room.round.held_ms)
    left_ms = share_ms(acts_left(room), whole_ms - spent_ms)
    return max(0, round(min(max(left_ms, usual_ms * LEAST_SHARE), usual_ms * MOST_SHARE)))


def _evening(room: Room) -> list[Act]:
    return [act for act in room.show.acts[:-1] if is_played(room, act)]


def _fixed_ms(show: Show, minutes: int, act: Act) -> int:
    if act.seconds:
        return min(round(minutes * MINUTE_MS * FIXED_SHARE), act.seconds * 1000)
    return 0 if act.share else show.lines.get(act.opening_line, 0)


def spent_on_act_ms(room: Room) -> int:
    """The first act is also the lobby, so waiting there for guests is not charged to the evening."""
    played_ms = room.progress.played_ms
    return played_ms if room.progress.index else min(played_ms, act_budget_ms(room) or 0)


def evening_left_ms(room: Room) -> int | None:
    minutes = room.record.host.pace
    if minutes is None or room.is_over:
        return None
    return max(0, minutes * MINUTE_MS - room.round.spent_ms - room.round.held_ms - spent_on_act_ms(room))
