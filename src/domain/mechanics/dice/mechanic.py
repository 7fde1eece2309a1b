"""Everyone throws three dice until the room has enough 6-6-6s. A throw is stored, so a retry cannot reroll."""

from collections.abc import Mapping

from msgspec import Struct

from hellowin.mechanic import (
    WAIT,
    Amount,
    Command,
    Fields,
    Goal,
    Invariants,
    Mechanic,
    Message,
    Millis,
    Player,
    Refused,
    Scale,
    Settings,
    Suggestion,
    call,
)

from .bot import Roller
from .wire import Dice, DiceChanged, DiceTable, OwlRoll, OwlRolled, OwlThrown, Roll, Rolled, Thrown

THROWS = 6**3
SIXES = THROWS - 1
REMEMBERED = 100
OWL_ROLLS = 3
PATIENCE_MS, OWL_ROLLS_MS = 40_000, 10_000


class Table(Struct):
    sixes: int = 0
    last_six: str | None = None
    owl_rolls: int = 0
    won: bool = False


class Throws(Struct, array_like=True):
    """One player's attempts in a round."""

    round: int = 0
    attempt: int = 0
    latest: bytes = b""  # one byte for each throw
    open_at: int = 0


class DiceSettings(Settings, frozen=True, kw_only=True):
    dice_base: Amount = 0.1
    dice_per_player: Amount = 0.1
    dice_cooldown_ms: Millis = 1800


class DiceInvariants(Invariants):
    slips = (Roll(0),)

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        self.figures["rolls"] += type(reply) is Thrown and reply.counted


def faces(throw: int) -> Dice:
    return throw // 36 + 1, throw // 6 % 6 + 1, throw % 6 + 1


class DiceMechanic(Mechanic):
    name = "dice"
    reserves = ("rolls", "attempt", "openAt")
    behaviour = Roller
    invariants = DiceInvariants
    state: Table
    settings: DiceSettings

    @call(anytime=True)
    def roll(self, player: str | None, command: Roll) -> Thrown:
        """A repeated attempt is answered in any act."""
        room = self.room
        before = self._throws(self.guests.everyone.get(player or ""))
        if before.attempt - len(before.latest) < command.attempt <= before.attempt:
            return Thrown(command.attempt, faces(before.latest[command.attempt - before.attempt - 1]), before.open_at)
        self._check_table_is_open()
        guest = self.guests.present(player)
        if command.attempt != before.attempt + 1:
            raise Refused("bad attempt", last=before.attempt)
        if before.attempt and room.now < before.open_at:
            raise Refused("wait", openAt=before.open_at)

        throw, open_at = room.random.randrange(THROWS), room.now + self.settings.dice_cooldown_ms
        latest = (before.latest + bytes([throw]))[-REMEMBERED:]
        self.keep(guest, Throws(room.round, command.attempt, latest, open_at))
        self.field.show_effect(Rolled(guest.id, faces(throw)), guest.id)
        if counted := self.advance("rolls"):
            self.award(player, 0, "rolls")
            if throw == SIXES:
                self.state.sixes += 1
                self.state.last_six = guest.id
                self.settle()
        return Thrown(command.attempt, faces(throw), open_at, counted)

    @call("moderator", once=True)
    def roll_for_owl(self, _caller: str | None, _command: OwlRoll) -> OwlThrown:
        self._check_table_is_open()
        self.state.owl_rolls += 1
        throw = SIXES if self.state.owl_rolls >= OWL_ROLLS else self.room.random.randrange(SIXES)
        self.announce(OwlRolled(faces(throw)))
        if throw != SIXES:
            self.say("owl-miss", interrupt=True)
        return OwlThrown(faces(throw))

    def settle(self) -> None:
        """The limit may have dropped, or a pause may have ended."""
        state = self.state
        if state.won:
            return
        if state.sixes >= self.room.target("dice"):
            state.won = True
            self.say("dice-won", about=state.last_six, interrupt=True)
        elif state.owl_rolls >= OWL_ROLLS:
            state.won, state.last_six = True, None
            self.say("owl-won", interrupt=True)

    def begin_round(self) -> None:
        self.state = Table()

    def begin_act(self) -> None:
        if self.in_play:
            self.state = Table()

    def skip_act(self) -> None:
        self.state.won = True

    def targets(self, scale: Scale) -> Mapping[str, int]:
        return {"dice": scale.of(self.settings.dice_base, self.settings.dice_per_player)}

    def goal(self, scale: Scale) -> Goal:
        need = self.room.target("dice", scale)
        return Goal("Roll 6-6-6", need if self.state.won else self.state.sixes, need, "dice")

    def is_done(self, scale: Scale) -> bool:
        return self.state.won

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """The owl rolls when the dice drag, but does not take the win from a crowd that is on course for it."""
        room, state = self.room, self.state
        if state.won:
            return None
        patience_ms = PATIENCE_MS if budget_ms is None else budget_ms - OWL_ROLLS_MS
        on_course = room.played_ms * room.target("dice") < state.sixes * patience_ms * 2
        if room.played_ms >= patience_ms and (state.owl_rolls or not on_course):
            key = f"owl {room.round}.{room.act_index}.{state.owl_rolls}"
            return Suggestion("owl-roll", OwlRoll(key), room.quiet_at)
        return WAIT

    def view(self) -> DiceChanged:
        state = self.state
        winner = self.guests.person(state.last_six) if state.won else None
        return DiceChanged(DiceTable(state.sixes, state.owl_rolls, state.won, winner, self.settings.dice_cooldown_ms))

    def profile(self, player: Player) -> Fields:
        throws = self._throws(player)
        return {"attempt": throws.attempt, "openAt": throws.open_at} if throws.attempt else {}

    def _throws(self, player: Player | None) -> Throws:
        throws = self.recall(player, Throws) if player else Throws()
        return throws if throws.round == self.room.round else Throws()

    def _check_table_is_open(self) -> None:
        if not self.in_play or self.state.won:
            raise Refused("not now")
