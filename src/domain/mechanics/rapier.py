"""The magic word, the spell on those who miss it, and one boss for the whole crowd."""

import re

from ..budget import part_budget_ms
from ..magic_word import HINTS, is_magic, masked
from ..paths import position, standing
from ..phase import Phase
from ..records import Character, Errand, Player
from ..room import Room
from ..tuning import RIDDLE
from ..wire.base import Refused
from ..wire.commands import Cure, SayWord, Strike
from ..wire.events import Cured
from ..wire.replies import Healed, Struck, Verdict
from ..wire.views import Boss, Riddle
from . import errands, owl, stage
from .scores import award, own_score, reward_tap
from .walkers import character_of, playing

CURE_POINTS = 5
HINT_MS = 30_000
WANDER = 20.0

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def say_word(room: Room, player: str | None, command: SayWord) -> Verdict:
    record, character = playing(room, player)
    if character.zombie:
        raise Refused("zombified")
    if character.armed:
        raise Refused("armed")
    if not is_magic(command.text, room.tuning.magic_word):
        _zombify(room, record, character)
        return Verdict(correct=False)
    character.armed = True
    errands.update(room, record, character)
    if not room.part.boss_awake:
        room.part.boss_awake = True
        owl.say(room, "first-blade", about=record.id, interrupt=True)
    return Verdict(correct=True)


def cure(room: Room, player: str | None, command: Cure) -> Healed:
    healer, _character = playing(room, player)
    patient = room.present.get(command.walker)
    if patient is None or patient is healer or not character_of(room, patient).zombie:
        return Healed(cured=False, points=0)
    recover(room, patient, character_of(room, patient))
    stage.show_effect(room, Cured(patient.id, healer.id), patient.id, healer.id)
    score = own_score(room, healer)
    score.cures += 1
    return Healed(cured=True, points=award(room, score, CURE_POINTS))


def recover(room: Room, player: Player, character: Character, _errand: Errand | None = None) -> None:
    character.zombie = False
    room.stage.zombies_waiting.pop(player.id, None)
    errands.set_off(room, player, character, standing(position(character.walk, room.now), room.now))
    errands.update(room, player, character)


def strike(room: Room, player: str | None, _command: Strike) -> Struck:
    part = room.part
    if part.boss_beaten:
        raise Refused("not now")
    record, character = playing(room, player, refusal="unarmed")
    if not character.armed:
        raise Refused("unarmed")
    if room.round.paused:
        return Struck(_health(room), counted=False)
    if _health(room) == 1:
        part.boss_beaten = part.leaving = True
    part.damage += 1
    room.round.figures.strikes += 1
    room.stage.last_active = record.id
    score = own_score(room, record)
    score.strikes += 1
    return Struck(_health(room), points=reward_tap(room, score))


def boss(room: Room) -> Boss | None:
    return Boss(_health(room), room.limits.limits.boss) if room.part.boss_awake else None


def riddle(room: Room) -> Riddle | None:
    if room.phase is not Phase.BOSS:
        return None
    budget_ms = part_budget_ms(room)
    hint = min(HINTS, room.part.elapsed_ms // (HINT_MS if budget_ms is None else min(HINT_MS, budget_ms // 5)))
    text = room.tuning.magic_riddle
    words = room.tuning.magic_word
    russian = next(({"ru": masked(word, hint)} for word in words if _CYRILLIC.search(word)), {})
    return Riddle(text, text != RIDDLE, hint, masked(words[0], hint), russian)


def _health(room: Room) -> int:
    """A lowered limit leaves one point, so that a strike always ends the fight."""
    return 0 if room.part.boss_beaten else max(1, room.limits.limits.boss - room.part.damage)


def _zombify(room: Room, player: Player, character: Character) -> None:
    x, y = position(character.walk, room.now)
    away = x + room.random.uniform(-WANDER, WANDER), y + room.random.uniform(-WANDER, WANDER)
    walk = errands.plan_walk(room, character, away, room.tuning.zombie_recover_ms)
    character.zombie = True
    errands.set_off(room, player, character, walk, Errand("recover", "", walk.arrives_at))
    errands.update(room, player, character)
    stage.spotlight(room, player.id)
