"""Three dice, thrown by everyone until the room has enough 6-6-6s. A throw is stored, so a retry cannot reroll."""

from ..phase import Phase
from ..room import Room
from ..wire.base import Refused
from ..wire.commands import OwlRoll, Roll
from ..wire.events import OwlRolled, Rolled
from ..wire.replies import OwlThrown, Thrown
from ..wire.views import Dice, DiceTable
from . import owl, stage
from .scores import own_score
from .walkers import playing

THROWS = 6**3
SIXES = THROWS - 1
REMEMBERED = 100
OWL_ROLLS = 3


def faces(throw: int) -> Dice:
    return throw // 36 + 1, throw // 6 % 6 + 1, throw % 6 + 1


def roll(room: Room, player: str | None, command: Roll) -> Thrown:
    round_, known = room.round, room.players.get(player or "")
    last, throws = (known.attempt, known.throws) if known and known.roll_round == round_.number else (0, b"")
    if known and last - len(throws) < command.attempt <= last:
        return Thrown(command.attempt, faces(throws[command.attempt - last - 1]), known.roll_open_at)
    _check_table_is_open(room)
    record, _character = playing(room, player)
    if command.attempt != last + 1:
        raise Refused("bad attempt", last=last)
    if last and room.now < record.roll_open_at:
        raise Refused("wait", openAt=record.roll_open_at)

    throw = room.random.randrange(THROWS)
    record.roll_round, record.attempt = round_.number, command.attempt
    record.throws = (throws + bytes([throw]))[-REMEMBERED:]
    record.roll_open_at = room.now + room.tuning.dice_cooldown_ms
    room.save(record)
    room.stage.last_active = record.id
    stage.show_effect(room, Rolled(record.id, faces(throw)), record.id)
    if not round_.paused:
        round_.figures.rolls += 1
        own_score(room, record).rolls += 1
        if throw == SIXES:
            round_.sixes += 1
            round_.last_six = record.id
            check_win(room)
    return Thrown(command.attempt, faces(throw), record.roll_open_at, counted=not round_.paused)


def roll_for_owl(room: Room, _caller: str | None, _command: OwlRoll) -> OwlThrown:
    _check_table_is_open(room)
    round_ = room.round
    round_.owl_rolls += 1
    throw = SIXES if round_.owl_rolls >= OWL_ROLLS else room.random.randrange(SIXES)
    room.announce(OwlRolled(faces(throw)))
    if throw != SIXES:
        owl.say(room, "owl-miss", interrupt=True)
    check_win(room)
    return OwlThrown(faces(throw))


def check_win(room: Room) -> None:
    """Also called when the limit may have dropped, or a pause has ended."""
    round_ = room.round
    if room.phase is not Phase.DICE or round_.dice_won or round_.paused:
        return
    if round_.sixes >= room.limits.limits.dice:
        round_.dice_won = True
        owl.say(room, "dice-won", about=round_.last_six, interrupt=True)
    elif round_.owl_rolls >= OWL_ROLLS:
        round_.dice_won, round_.last_six = True, None
        owl.say(room, "owl-won", interrupt=True)


def table(room: Room) -> DiceTable:
    round_ = room.round
    winner = room.person(round_.last_six) if round_.dice_won else None
    return DiceTable(round_.sixes, round_.owl_rolls, round_.dice_won, winner, room.tuning.dice_cooldown_ms)


def _check_table_is_open(room: Room) -> None:
    if room.phase is not Phase.DICE or room.round.dice_won:
        raise Refused("not now")
