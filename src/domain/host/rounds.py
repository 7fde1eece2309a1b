"""Ending a round. Each call names the round that it ends, so thirty at once end one."""

from ..budget import part_budget_ms
from ..mechanics import story
from ..records import Core, Host, Player, Round, Score, Sky
from ..room import Room
from ..verdict import consult
from ..wire.base import Refused
from ..wire.commands import Jump, Reset, Wipe
from ..wire.events import RoundStarted


def reset(room: Room, _caller: str | None, command: Reset) -> None:
    if command.round == room.round.number:
        _start_round(room, 0, None)


def jump(room: Room, _caller: str | None, command: Jump) -> None:
    final = room.tuning.final_scene
    if command.scene > final:
        raise Refused("bad request", detail=f"`scene` runs from 0 to {final}")
    if command.step is not None and command.scene != final:
        raise Refused("bad request", detail=f"`step` belongs to scene {final}")
    if command.round == room.round.number:
        _start_round(room, command.scene, (command.step or 0) if command.scene == final else None)


def wipe(room: Room, _caller: str | None, command: Wipe) -> None:
    old = room.core
    if command.round != old.round.number:
        return
    if room.wipe_refusal:
        raise Refused("no backup", detail=room.wipe_refusal)
    # Whom the host has shut out stays out.
    host = Host(locked=old.host.locked)
    room.core = Core(old.now, old.act, wipes=old.wipes + 1, round=old.round, sky=old.sky, host=host)
    bans = [Player(player, banned=True, former_name=room.players[player].former_name) for player in sorted(room.banned)]
    room.seat(bans, [Score(player.id) for player in bans])
    news = room.news
    news.wiped = True
    for cleared in (news.players, news.scores, news.forgotten, news.personal):
        cleared.clear()
    news.players |= room.players
    news.scores |= room.scores
    _start_round(room, 0, None, wiped=True)


def _start_round(room: Room, scene: int, step: int | None, *, wiped: bool = False) -> None:
    core = room.core
    core.round, core.sky = Round(core.round.number + 1), Sky(launched=core.sky.launched)
    room.news.new_round = True
    room.announce(RoundStarted(core.round.number, wiped))
    story.regroup(room)
    if scene:
        _finish_all_before(room, scene, step)
    story.begin_part(room, scene, step)
    story.announce_part(room, 0)


def _finish_all_before(room: Room, scene: int, step: int | None) -> None:
    """Leave the field as a crowd that had played this far would have."""
    for earlier in (*((it, None) for it in range(scene)), *((scene, it) for it in range(step or 0))):
        room.part.scene, room.part.step = earlier
        room.round.spent_ms += part_budget_ms(room) or 0
    room.part.scene, room.part.step = (scene, 0) if step else (scene - 1, None)
    for ruling in consult(room, room.core.host.k).elements:
        room.round.elements[ruling.id].stage = ruling.stage_max
    room.round.dice_won = (step or 0) > 1
