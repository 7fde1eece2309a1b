"""Characters come with their players, and leave a little after the last tab closes."""

from ...wire.events import You
from ..field import errands, visible
from ..field.characters import character_of, walker_of
from ..records import Player
from ..room import Room
from ..story import owl

RECONNECT_GRACE_MS = 20_000  # after a restart, for a whole crowd to come back
MOST_LEAVING_PER_TICK = 500
HOLD_MS = 3000
FOLLOW_MS = 8000
SURGE_MS = 1000
AWAY_MS = 120_000
OUTAGE_SHARE, OUTAGE_LEAST = 0.1, 2  # when so many have gone within that time, the network is the likely cause


def arrive(room: Room, player: str, bot: bool = False) -> None:
    """A player's first socket opened, on any web process."""
    room.online[player] = bot
    room.absent.pop(player, None)
    room.reconnecting.pop(player, None)
    record = room.players.get(player)
    if record and record.name and not record.character:
        step_in(room, record)
        room.tell(player, You(walker_of(room, record)))


def depart(room: Room, player: str) -> None:
    """A player's last socket closed."""
    room.online.pop(player, None)
    if player in room.present and player not in room.absent:
        room.absent[player] = room.awake_ms + room.tuning.walk_leave_after


def step_in(room: Room, player: Player) -> None:
    if not room.present and room.progress.index == 0 and room.act.opening and not room.progress.ready:
        owl.say(room, room.act.opening, interrupt=True)
    player.character, player.left_as = player.left_as, None
    player.character = character_of(room, player)
    errands.await_arrival(room, player.id, player.character.errand)
    room.away.pop(player.id, None)
    room.present[player.id] = player
    room.people += not player.bot
    room.note_if_droppable(player)
    room.save(player)
    room.told_alone.first[player.id] = None
    visible.offer_place(room, player.id)
    if player.id not in room.online:
        depart(room, player.id)


def step_out(room: Room, player: Player, *, may_return: bool = False) -> None:
    """Someone who may return finds their character as they left it, unless there has been a regroup."""
    player.left_as, player.left_at = player.character if may_return else None, room.now
    if may_return and not player.bot:
        room.away[player.id] = room.now
    else:
        room.away.pop(player.id, None)
    room.absent.pop(player.id, None)
    room.reconnecting.pop(player.id, None)
    if room.present.pop(player.id, None):
        room.people -= not player.bot
        player.character = None
        room.save(player)
        visible.take_off(room, player.id)
    room.note_if_droppable(player)


def tick(room: Room) -> None:
    for _ in range(MOST_LEAVING_PER_TICK):
        if room.absent and next(iter(room.absent.values())) <= room.awake_ms:
            step_out(room, room.players[next(iter(room.absent))], may_return=True)
        elif room.reconnecting and room.awake_ms >= RECONNECT_GRACE_MS:
            # Oldest first, since the view refills from the newest and would otherwise empty on every tick.
            step_out(room, room.players[next(iter(room.reconnecting))], may_return=True)
        else:
            break
    _steady_head_count(room)


def _expected(room: Room) -> int:
    """The characters, and with them those whom an outage has cut off, so that it cannot shrink the goals."""
    away, here = room.away, len(room.present)
    while away and next(iter(away.values())) <= room.now - AWAY_MS:
        away.popitem(last=False)
    return here + len(away) if len(away) >= max(OUTAGE_LEAST, (here + len(away)) * OUTAGE_SHARE) else here


def _steady_head_count(room: Room) -> None:
    """Accept a count that has held still, or differed for too long, so that limits follow without twitching."""
    count, accepted, waiting, now = _expected(room), room.record.head_count, room.head_count, room.awake_ms
    if count != waiting.candidate:
        waiting.candidate, waiting.held_since = count, now
    if count == accepted:
        waiting.wrong_since = None
        return
    if waiting.wrong_since is None:
        waiting.wrong_since = now
    # A crowd pouring in would flatten goals that were set for a handful.
    patience_ms = SURGE_MS if count > accepted * 1.5 + 5 else FOLLOW_MS
    if now - waiting.held_since >= HOLD_MS or now - waiting.wrong_since >= patience_ms:
        room.record.head_count, waiting.wrong_since = count, None
