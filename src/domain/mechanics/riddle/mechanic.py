"""The magic word earns a rapier. A wrong one makes a zombie of the guesser, until someone cures them."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ...engine import errands, visible
from ...engine.characters import character_in_play, character_of
from ...engine.host.next_action import force_if
from ...engine.host.schedule import act_budget_ms
from ...engine.mechanic import Fields, Mechanic, Suggestion, call
from ...engine.paths import position, standing
from ...engine.records import Character, Errand, Player
from ...engine.scale import Scale
from ...engine.show import Show
from ...tuning import RIDDLE, Tuning
from ...wire.base import Counter, Refused
from ...wire.views import Goal
from .bot import Guesser
from .invariants import RiddleInvariants
from .magic_word import HINTS, is_magic, is_too_short, masked
from .show import OWN_RIDDLE
from .wire import Cure, Cured, Healed, Riddle, RiddleChanged, SayWord, Verdict

SOLVER_POINTS, CURE_POINTS = 15, 5
HINT_MS = 30_000
PATIENCE_MS = 150_000
WANDER = 20.0

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


class Puzzle(Struct):
    solved: bool = False
    solver: str | None = None


class Patient(Struct, array_like=True):
    """The round and the act in which a player was last cured."""

    cured_in: tuple[int, int] = (0, 0)


class RiddleMechanic(Mechanic):
    name = "riddle"
    regroups = True
    show_fields = (OWN_RIDDLE,)
    awards = ("cures",)
    behaviour = Guesser
    invariants = RiddleInvariants
    state: Puzzle

    @classmethod
    def bad_settings(cls, tuning: Tuning) -> Iterator[str]:
        if any(map(is_too_short, tuning.magic_word)):
            yield "magic_word"

    @classmethod
    def doubts(cls, tuning: Tuning) -> Iterator[str]:
        if tuning.magic_riddle == RIDDLE and not is_magic(Tuning().magic_word[0], tuning.magic_word):
            yield "The riddle does not fit HELLOWIN_MAGIC_WORD. Set HELLOWIN_MAGIC_RIDDLE as well."

    @classmethod
    def adapt(cls, show: Show, tuning: Tuning) -> Show:
        """A riddle in the settings takes the place of the show's."""
        is_set = (tuning.magic_word, tuning.magic_riddle) != (Tuning().magic_word, RIDDLE)
        return replace(show, **{OWN_RIDDLE.name: None}) if is_set and OWN_RIDDLE.of(show) else show

    @call()
    def say_word(self, player: str | None, command: SayWord) -> Verdict:
        record, character = character_in_play(self.room, player)
        if "zombie" in character.traits:
            raise Refused("zombified")
        if "armed" in character.traits:
            raise Refused("armed")
        if not is_magic(command.text, self.answers()):
            self._bewitch(record, character)
            return Verdict(correct=False)
        character.traits["armed"] = True
        errands.update(self.room, record, character)
        if self.state.solved:
            return Verdict(correct=True)
        self.state = Puzzle(solved=True, solver=record.id)
        self.say("first-blade", about=record.id, interrupt=True)
        return Verdict(correct=True, points=self.award(player, SOLVER_POINTS))

    @call()
    def cure(self, player: str | None, command: Cure) -> Healed:
        room = self.room
        healer, _character = character_in_play(room, player)
        patient = room.present.get(command.walker)
        if patient is None or patient is healer or "zombie" not in character_of(room, patient).traits:
            return Healed(cured=False, points=0)
        self._recover(patient, character_of(room, patient))
        visible.show_effect(room, Cured(patient.id, healer.id), patient.id, healer.id)
        # Only a patient's first cure counts, or two friends could take turns at guessing wrongly.
        cured = Patient((room.round.number, room.progress.index))
        if self.recall(patient, Patient) == cured:
            return Healed(cured=True, points=0)
        self.keep(patient, cured)
        return Healed(cured=True, points=self.award(player, CURE_POINTS, "cures"))

    def arrive(self, player: Player, character: Character, errand: Errand) -> None:
        self._recover(player, character)

    def begin_act(self) -> None:
        self.state = Puzzle()

    def goal(self, scale: Scale) -> Goal | None:
        return None if self.state.solved else Goal("Solve the riddle", 0, 1, "word")

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """No multiplier makes a riddle easier."""
        if self.state.solved or budget_ms is not None:
            return None
        return force_if(self.room, self.room.progress.played_ms > PATIENCE_MS)

    def counters(self) -> Iterable[Counter]:
        return (RiddleChanged(self._riddle()),)

    def snapshot(self) -> Fields:
        return {"riddle": self._riddle()}

    def panel(self) -> Fields:
        return {"magic_word": list(self.answers())}

    def answers(self) -> tuple[str, ...]:
        own = OWN_RIDDLE.of(self.room.show)
        return own.words if own else self.room.tuning.magic_word

    def _riddle(self) -> Riddle | None:
        if not self.in_play:
            return None
        budget_ms, words, own = act_budget_ms(self.room), self.answers(), OWN_RIDDLE.of(self.room.show)
        text = own.text if own else self.room.tuning.magic_riddle
        hint = min(HINTS, self.room.progress.played_ms // (min(HINT_MS, budget_ms // 8) if budget_ms else HINT_MS))
        russian = next(({"ru": masked(word, hint)} for word in words if _CYRILLIC.search(word)), {})
        return Riddle(
            text, not own and text != RIDDLE, hint, masked(words[0], hint), russian, self.room.person(self.state.solver)
        )

    def _bewitch(self, player: Player, character: Character) -> None:
        room = self.room
        x, y = position(character.walk, room.now)
        away = x + room.random.uniform(-WANDER, WANDER), y + room.random.uniform(-WANDER, WANDER)
        walk = errands.plan_walk(room, character, away, room.tuning.zombie_recover_ms)
        character.traits["zombie"] = True
        errands.set_off(room, player, character, walk, Errand(self.name, "recover", "", walk.arrives_at, "zombified"))
        errands.update(room, player, character)
        visible.bring_into_view(room, player.id)  # nobody can cure what they cannot see

    def _recover(self, player: Player, character: Character) -> None:
        room = self.room
        del character.traits["zombie"]
        room.visible.wanted.pop(player.id, None)
        errands.set_off(room, player, character, standing(position(character.walk, room.now), room.now))
        errands.update(room, player, character)
