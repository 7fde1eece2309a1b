"""Keeping a copy of the room, and of your own character, in step with events. There is no I/O here."""

from msgspec.structs import asdict, replace

from ..domain.field import PUMPKINS
from ..domain.wire import events
from ..domain.wire.base import Counter, Event
from ..domain.wire.snapshot import Snapshot, SnapshotTaken
from ..domain.wire.views import Finale, Walk, Walker

_OWL_LINES_KEPT = 8


def apply(state: Snapshot, event: Event) -> Snapshot:
    """The room after an event: `state` changed in place, or a snapshot's replacement for it.

    No event carries the time, so `now` stays that of the last snapshot, and an owl line stays until the next.
    """
    match event:
        case SnapshotTaken():
            return event.state
        case Counter():
            _apply_counter(state, event)
        case events.WalkerShown() | events.WalkerMoved() | events.WalkerLeft() | events.Regrouped():
            _apply_stage(state, event)
        case _:
            _apply_story(state, event)
    return state


def apply_own(me: Walker | None, event: Event) -> Walker | None:
    """Your own character after an event. It lives apart from the room's, since it may be off stage."""
    match event:
        case events.You(walker=None) | events.RoundStarted(wiped=True):
            return None
        case events.You(walker=Walker() as walker):
            return walked(walker, me.walk) if me and me.walk.started_at > walker.walk.started_at else walker
        case events.Regrouped() if me:
            return _regrouped(me, event)
        case events.Renamed() if me and event.player == me.id:
            return replace(me, name=event.name)
    return me


def differences(mirrored: Snapshot, taken: Snapshot) -> dict[str, tuple[object, object]]:
    """The fields in which a mirror is unlike a later snapshot, leaving aside the time and the order of walkers.

    Counters and the stage are rationed, so the two agree only once the room has been still for a moment.
    """
    mine, theirs = (
        asdict(state)
        | {
            "now": None,
            "walkers": sorted(state.walkers, key=lambda walker: walker.id),
            "owl": [line for line in state.owl if line.until > taken.now],
        }
        for state in (mirrored, taken)
    )
    return {name: (mine[name], theirs[name]) for name in mine if mine[name] != theirs[name]}


def walked(walker: Walker, walk: Walk) -> Walker:
    """News of a walk can arrive after the next one has begun, and is then ignored."""
    return walker if walk.started_at < walker.walk.started_at else replace(walker, walk=walk)


def _regrouped(walker: Walker, event: events.Regrouped) -> Walker:
    if walker.act >= event.act:
        return walker
    at_home = Walk([walker.home], event.at, event.at)
    return replace(walker, act=event.act, walk=at_home, mug=None, zombie=False, armed=False)


def _apply_counter(state: Snapshot, event: Event) -> None:
    match event:
        case events.Clicks():
            state.total = event.total
            for element in state.elements:
                element.clicks = event.elements.get(element.id, element.clicks)
        case events.Rulings():
            rulings = {name: ruling for ruling in event.rulings for name in ruling.elements}
            for element in state.elements:
                ruling = rulings[element.id]
                element.threshold, element.stage_max, element.open = ruling.threshold, ruling.stage_max, ruling.open
            state.threshold, state.stage_max = rulings[PUMPKINS[0]].threshold, rulings[PUMPKINS[0]].stage_max
        case events.Limits():
            state.limits = event
        case events.GoalMoved():
            state.goal = event.goal
        case events.Crowd():
            state.crowd, state.auto, state.locked = event.count, event.auto, event.locked
        case events.Mugs():
            state.bar.mugs = event.mugs
        case events.DiceChanged():
            state.dice = event.dice
        case events.BossChanged():
            state.boss = event.boss
        case events.RiddleChanged():
            state.riddle = event.riddle
        case events.RevealChanged() if state.finale:
            state.finale.reveal = event.reveal
        case events.Top():
            state.top = event.board


def _apply_stage(state: Snapshot, event: Event) -> None:
    match event:
        case events.WalkerShown():
            state.walkers = [*(walker for walker in state.walkers if walker.id != event.walker.id), event.walker]
        case events.WalkerMoved():
            state.walkers = [walked(it, event.walk) if it.id == event.walker else it for it in state.walkers]
        case events.WalkerLeft():
            state.walkers = [walker for walker in state.walkers if walker.id != event.walker]
        case events.Regrouped():
            state.act = event.act
            state.walkers = [_regrouped(walker, event) for walker in state.walkers]


def _apply_story(state: Snapshot, event: Event) -> None:
    match event:
        case events.SceneEntered():
            state.scene, state.setting, state.stage_max = event.scene, event.setting, event.stage_max
            state.ready = False
        case events.StepEntered():
            state.finale, state.setting, state.ready = Finale(event.step, event.reveal), event.setting, False
        case events.Ready():
            state.ready = True
        case events.RoundStarted():
            state.round = event.round
        case events.StageReached():
            element = next(element for element in state.elements if element.id == event.element)
            element.stage, element.clicks = event.stage, 0
        case events.OwlSpoke():
            # Line after line would pile up between snapshots, so the oldest give way.
            state.owl = [*(line for line in state.owl if line.until <= event.started_at), event][-_OWL_LINES_KEPT:]
        case events.FlyerLaunched():
            state.flyers.append(event)
        case events.FlyerShot() | events.FlyerEscaped():
            state.flyers = [flyer for flyer in state.flyers if flyer.flyer != event.flyer]
        case events.PourStarted():
            state.bar.pouring = event.pouring
        case events.Renamed():
            reveal = state.finale.reveal if state.finale else None
            mentions = [state.dice.winner, reveal.last_pumpkin if reveal else None, *(it.about for it in state.owl)]
            for person in (*state.walkers, *state.top, *mentions):
                if person and person.id == event.player:
                    person.name = event.name
