"""With a length set, when the next challenge is due and which it is."""

from ..room import Room
from ..story.schedule import act_budget_ms, flexible_ms, reserved_ms, woven

USUAL_MS = 30_000  # a challenge's length, all told
LEAST_GAP_MS, LONGEST_GAP_MS = 25_000, 70_000
LONGEST_SHORT_GAP_MS = 120_000  # in the shortest evening, whose acts change often enough by themselves


def follow(room: Room) -> None:
    """Call it on each tick between challenges."""
    if not room.record.host.pace:
        return
    weave, progress, pool = room.round.weave, room.progress, woven(room)
    if _can_be_held(room):
        passed_ms = progress.played_ms - (weave.act_played_ms if weave.act == progress.index else 0)
        weave.played_ms, weave.gap_ms = max(0, weave.played_ms + passed_ms), max(0, weave.gap_ms + passed_ms)
    weave.act, weave.act_played_ms = progress.index, progress.played_ms
    weave.deck = [name for name in weave.deck if name in pool]
    if not weave.deck:
        weave.deck = room.random.sample(list(pool), len(pool))
        weave.deck.sort(key=lambda name: name == weave.last)
    favoured = [name for name in pool if room.mechanics.challenges[name].favoured and name != weave.last]
    weave.deck = [*favoured, *(name for name in weave.deck if name not in favoured)]


def due(room: Room) -> str | None:
    """Challenges keep step with the acts, so that they have had their share of the time when the acts have."""
    weave = room.round.weave
    if not (weave.deck and reserved_ms(room) and _can_be_held(room)) or weave.gap_ms < LEAST_GAP_MS:
        return None
    owed_ms = reserved_ms(room) * weave.played_ms / max(1, flexible_ms(room)) - room.round.held_ms
    longest_ms = LONGEST_SHORT_GAP_MS if room.record.host.pace == 5 else LONGEST_GAP_MS
    return weave.deck[0] if owed_ms >= USUAL_MS / 2 or weave.gap_ms >= longest_ms else None


def note_start(room: Room, kind: str) -> None:
    weave = room.round.weave
    weave.deck, weave.last, weave.gap_ms = [name for name in weave.deck if name != kind], kind, 0


def pass_over(room: Room) -> None:
    """Leave out the challenge that is due, if one is."""
    if kind := due(room):
        room.round.held_ms += USUAL_MS
        note_start(room, kind)


def skip_act(room: Room) -> None:
    """An act that is jumped over takes its share of the challenges with it."""
    weave, reserved = room.round.weave, reserved_ms(room)
    if reserved and _can_be_held(room):
        weave.played_ms += act_budget_ms(room) or 0
        room.round.held_ms = min(reserved, reserved * weave.played_ms // max(1, flexible_ms(room)))


def _can_be_held(room: Room) -> bool:
    """Not a cutscene, an act that runs against the clock, or one that is a challenge itself."""
    act = room.act
    return bool(act.share) and not (act.seconds or room.is_over or act.mechanics.keys() & room.mechanics.challenges)
