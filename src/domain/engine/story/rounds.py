"""Ending a round. Each call names the round that it ends, so thirty at once end one."""

from msgspec.structs import replace

from ...wire.base import Refused
from ...wire.commands import Jump, Reset, Wipe
from ...wire.events import RoundStarted
from ..challenges import runner, weaving
from ..hooks.hooks import Hooks
from ..players import scores
from ..records import HostChoices, Player, RoomRecord, Round, Score
from ..room import Room
from ..slices import at_once
from . import acts, own_show
from .schedule import act_budget_ms, is_played


def reset(room: Room, _caller: str | None, command: Reset) -> None:
    if command.round == room.round.number:
        if command.fresh:
            scores.start_afresh(room)
        start_round(room, 0)


def jump(room: Room, _caller: str | None, command: Jump) -> None:
    final = room.show.final_scene
    last_step = len(room.show.acts) - 1 - final
    if command.scene > final:
        raise Refused("bad request", detail=f"`scene` runs from 0 to {final}")
    if command.step is not None and (command.scene != final or command.step > last_step):
        raise Refused("bad request", detail=f"`step` belongs to scene {final}, and runs from 0 to {last_step}")
    if command.round == room.round.number:
        start_round(room, command.scene + (command.step or 0))


def wipe(room: Room, _caller: str | None, command: Wipe) -> None:
    old, delta = room.record, room.delta
    if command.round != old.round.number:
        return
    if room.wipe_refusal:
        raise Refused("no backup", detail=room.wipe_refusal)
    runner.close(room)
    # Whom the host has shut out stays out.
    host = HostChoices(locked=old.host.locked)
    bans = [Player(player, banned=True, former_name=room.players[player].former_name) for player in sorted(room.banned)]
    room.record = RoomRecord(old.now, old.regroups, wipes=old.wipes + 1, round=old.round, host=host, show=old.show)
    room.record.challenges_started = old.challenges_started  # so that a late tap cannot count in a new challenge
    at_once(room.index_players(bans, [Score(player.id) for player in bans]))
    room.mechanics.wipe()
    delta.wiped, delta.players, delta.scores = True, dict(room.players), dict(room.scores)
    delta.forgotten, delta.personal = set(), []
    start_round(room, 0, wiped=True)


def start_round(room: Room, index: int, *, wiped: bool = False) -> None:
    name, numbers, number = room.show.acts[index].name, room.show.numbers_of(index), room.round.number + 1
    _open(room, Round(number, evening=number), wiped=wiped)
    own_show.begin_round(room)
    room.mechanics.each(Hooks.begin_round)
    index = index and room.show.find(name, *numbers)  # another show may have begun with the round
    for skipped in range(index):
        if not is_played(room, room.show.acts[skipped]):
            continue
        acts.set_up(room, skipped)
        room.mechanics.each_playing(Hooks.skip_act)
        weaving.skip_act(room)
        room.round.spent_ms += act_budget_ms(room) or 0
    acts.begin(room, index)
    acts.announce(room, 0)


def replay(room: Room, index: int) -> None:
    """Go back to an act of the same evening. It is a new round to the screens, but all that was done so far stands."""
    _open(room, replace(room.round, number=room.round.number + 1, run=None, ending=None, paused=False))
    acts.begin(room, index)
    acts.announce(room, 0)


def _open(room: Room, round_: Round, *, wiped: bool = False) -> None:
    runner.close(room)
    room.record.round, room.delta.restarts = round_, True
    room.announce(RoundStarted(round_.number, wiped))
    acts.regroup(room)
