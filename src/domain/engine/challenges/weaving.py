"""When the next challenge is due, and which it is.

With a length set, most kinds take turns in the time that is set aside for them. One that is planned is played whole.
"""

from ..records import Run
from ..room import Room
from ..story.schedule import act_budget_ms, acts_left, flexible_ms, in_turn, is_played, spare_ms, woven
from ..story.show import Act

USUAL_MS = 30_000  # a challenge's length, all told
LEAST_GAP_MS, LONGEST_GAP_MS = 25_000, 70_000
PLANNED_GAP_MS = 40_000  # longer than the least, so that the other kinds get their turns
LONGEST_SHORT_GAP_MS = 120_000  # in the shortest evening, whose acts change often enough by themselves


def follow(room: Room) -> None:
    """Call it on each tick between challenges."""
    if not room.record.host.pace:
        return
    weave, progress, pool = room.round.weave, room.progress, _pool(room)
    if _can_be_held(room, room.act):
        passed_ms = progress.played_ms - (weave.act_played_ms if weave.act == progress.index else 0)
        weave.played_ms, weave.gap_ms = max(0, weave.played_ms + passed_ms), max(0, weave.gap_ms + passed_ms)
    weave.act, weave.act_played_ms = progress.index, progress.played_ms
    weave.deck = [name for name in weave.deck if name in pool]
    if not weave.deck:
        weave.deck = room.random.sample(pool, len(pool))
        weave.deck.sort(key=lambda name: name == weave.last)


def due(room: Room, *, leaving: bool = False) -> str | None:
    """`leaving` is whether the act would be left otherwise."""
    return _planned(room, leaving) or _in_turn(room)


def has_sequel(room: Room, run: Run) -> bool:
    """Whether another of the same kind should follow this run, which has just closed."""
    is_listed = run.kind in room.act.mechanics and not room.mechanics.run(run.kind, "is_done", room.scale)
    return is_listed or _planned(room, run.ends_act or room.progress.ready) == run.kind


def fresh(room: Room) -> list[str]:
    """The kinds that have not had their turn yet."""
    return list(room.round.weave.deck) if room.record.host.pace else _pool(room)


def note_start(room: Room, kind: str) -> None:
    weave = room.round.weave
    weave.deck, weave.last, weave.gap_ms = [name for name in weave.deck if name != kind], kind, 0


def note_held(room: Room, run: Run, ms: int) -> None:
    """The time of a challenge that an act lists is that act's, unless the challenge is planned."""
    if run.paused_at:
        return
    planned = room.mechanics.challenges[run.kind].planned
    if run.kind in room.act.mechanics and not planned:
        room.round.spent_ms += ms
    else:
        room.round.held_ms += ms
        room.round.weave.planned_ms += ms if planned else 0


def pass_over(room: Room, kind: str) -> None:
    """Leave out the challenge that is offered. One that is planned is only put off, until the next act."""
    if kind == _in_turn(room):
        room.round.held_ms += USUAL_MS
        note_start(room, kind)
    elif room.mechanics.challenges[kind].planned:
        room.progress.put_off.append(kind)


def skip_act(room: Room) -> None:
    """An act that is jumped over takes its share of the challenges with it."""
    weave, spare = room.round.weave, spare_ms(room)
    if spare and _can_be_held(room, room.act):
        weave.played_ms += act_budget_ms(room) or 0
        room.round.held_ms = min(spare, spare * weave.played_ms // max(1, flexible_ms(room)))


def _pool(room: Room) -> list[str]:
    """A kind that a later act lists is left to that act."""
    listed = {name for act in acts_left(room) for name in act.mechanics}
    return [name for name in in_turn(room) if name not in listed]


def _in_turn(room: Room) -> str | None:
    """Challenges keep step with the acts, so that they have had their share of the time when the acts have."""
    weave, spare = room.round.weave, spare_ms(room)
    if not (weave.deck and spare and _can_be_held(room, room.act)) or weave.gap_ms < LEAST_GAP_MS:
        return None
    owed_ms = spare * weave.played_ms / max(1, flexible_ms(room)) - (room.round.held_ms - weave.planned_ms)
    longest_ms = LONGEST_SHORT_GAP_MS if room.record.host.pace == 5 else LONGEST_GAP_MS
    return weave.deck[0] if owed_ms >= USUAL_MS / 2 or weave.gap_ms >= longest_ms else None


def _planned(room: Room, leaving: bool) -> str | None:
    """After a stretch of the act or at its end, as many as are due are played in a row."""
    weave, share = room.round.weave, _share_played(room, leaving)
    for name in woven(room):
        if room.mechanics.challenges[name].planned and name not in room.progress.put_off:
            has_turn = leaving or weave.gap_ms >= PLANNED_GAP_MS or (weave.last == name and not weave.gap_ms)
            if share and has_turn and room.mechanics.run(name, "is_due", share):
                return name
    return None


def _share_played(room: Room, leaving: bool) -> float:
    """Of the acts that can be held, and 0 in any other. A show that has none is held once, before its ending."""
    index, budget_ms = room.progress.index, act_budget_ms(room)
    shares = [act.share if _can_be_held(room, act) and is_played(room, act) else 0 for act in room.show.acts[:-1]]
    if not any(shares):
        return leaving and index == len(shares) - 1
    if not _can_be_held(room, room.act):
        return 0
    played = 1 if leaving else min(1, room.progress.played_ms / budget_ms) if budget_ms else 0
    return (sum(shares[:index]) + shares[index] * played) / sum(shares)


def _can_be_held(room: Room, act: Act) -> bool:
    """Not a cutscene, an act that runs against the clock, or one that is a challenge itself."""
    return bool(act.share) and not (act.seconds or room.is_over or act.mechanics.keys() & room.mechanics.challenges)
