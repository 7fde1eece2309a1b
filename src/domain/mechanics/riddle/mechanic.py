"""The magic word earns a rapier. A wrong one makes a zombie of the guesser, until someone cures them."""

import re
from itertools import chain

from msgspec import Struct

from hellowin.mechanic import (
    Fields,
    Goal,
    Mechanic,
    Player,
    Refused,
    Scale,
    Suggestion,
    answers_for,
    call,
    is_guessed,
    is_several_guesses,
)

from .bot import Guesser
from .hints import HINTS, masked
from .invariants import RiddleInvariants
from .settings import RIDDLE, RiddleSettings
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
    paid_in: tuple[int, int] = (0, 0)  # the evening and the act, so that a rematch does not pay for the same word


class Patient(Struct, array_like=True):
    """The evening and the act in which a player was last cured."""

    cured_in: tuple[int, int] = (0, 0)


class RiddleMechanic(Mechanic):
    name = "riddle"
    regroups = True
    show_fields = (OWN_RIDDLE,)
    reserves = ("zombie", "armed", "cures", "magicWord")
    awards = ("cures",)
    behaviour = Guesser
    invariants = RiddleInvariants
    state: Puzzle
    settings: RiddleSettings

    def is_armed(self, player: Player) -> bool:
        return bool(self.field.trait(player, "armed"))

    @call()
    def say_word(self, player: str | None, command: SayWord) -> Verdict:
        guest, state = self.guests.present(player), self.state
        if self.field.trait(guest, "zombie"):
            raise Refused("zombified")
        if self.is_armed(guest):
            raise Refused("armed")
        if not is_guessed(command.text, chain(self.answers(), *self._translated().values())):
            if is_several_guesses(command.text):
                raise Refused("one guess")
            self._bewitch(guest)
            return Verdict(correct=False)
        self.field.set_trait(guest, "armed", True)
        if state.solved:
            return Verdict(correct=True)
        self.state = Puzzle(solved=True, solver=guest.id, paid_in=self._this_fight)
        self.say("first-blade", about=guest.id, interrupt=True)
        return Verdict(
            correct=True, points=0 if state.paid_in == self._this_fight else self.award(player, SOLVER_POINTS)
        )

    @call()
    def cure(self, player: str | None, command: Cure) -> Healed:
        healer, patient = self.guests.present(player), self.players.get(command.walker)
        if patient is None or patient is healer or not self.field.trait(patient, "zombie"):
            return Healed(cured=False, points=0)
        self.recover(patient)
        self.field.show_effect(Cured(patient.id, healer.id), patient.id, healer.id)
        # Only a patient's first cure counts, or two friends could take turns at guessing wrongly.
        if self.recall(patient, Patient).cured_in == self._this_fight:
            return Healed(cured=True, points=0)
        self.keep(patient, Patient(self._this_fight))
        return Healed(cured=True, points=self.award(player, CURE_POINTS, "cures"))

    def recover(self, patient: Player, _target: str = "") -> None:
        self.field.stop(patient)
        self.field.set_trait(patient, "zombie", None)

    def begin_act(self) -> None:
        self.state = Puzzle(paid_in=self.state.paid_in)

    def goal(self, scale: Scale) -> Goal | None:
        return None if self.state.solved else Goal("Solve the riddle", 0, 1, "word")

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """No multiplier makes a riddle easier."""
        if self.state.solved or budget_ms is not None:
            return None
        return self.room.move_on_if(self.room.played_ms > PATIENCE_MS)

    def view(self) -> RiddleChanged:
        if not self.in_play:
            return RiddleChanged(None)
        budget_ms, words, own = self.room.budget_ms, self.answers(), OWN_RIDDLE.of(self.room.show)
        text = own.text if own else self.settings.magic_riddle
        hint = min(HINTS, self.room.played_ms // (min(HINT_MS, budget_ms // 8) if budget_ms else HINT_MS))
        masks = {language: masked(answers[0], hint) for language, answers in self._translated().items()}
        solver = self.guests.person(self.state.solver)
        return RiddleChanged(Riddle(text, not own and text != RIDDLE, hint, masked(words[0], hint), masks, solver))

    def panel(self) -> Fields:
        return {"magicWord": list(self.answers()), "translations": self._translated()}

    def answers(self) -> tuple[str, ...]:
        own = OWN_RIDDLE.of(self.room.show)
        return own.words if own else self.settings.magic_word

    def _translated(self) -> dict[str, list[str]]:
        """The answers in other languages. Among a host's own, those in Cyrillic are taken for the Russian ones."""
        words = self.answers()
        russian = [word for word in words if _CYRILLIC.search(word)]
        return answers_for(words[0]) | ({"ru": russian} if russian else {})

    @property
    def _this_fight(self) -> tuple[int, int]:
        return self.room.evening, self.room.act_index

    def _bewitch(self, guest: Player) -> None:
        (x, y), random = self.field.position(guest), self.room.random
        away = x + random.uniform(-WANDER, WANDER), y + random.uniform(-WANDER, WANDER)
        self.field.walk(guest, away, then=self.recover, takes_ms=self.settings.zombie_recover_ms, refusal="zombified")
        self.field.set_trait(guest, "zombie", True)
        self.field.bring_into_view(guest)  # nobody can cure what they cannot see
