"""Flyers and zombies: launched by the clock, and either shot or escaped, never both."""

import math

from ..phase import Phase, setting_of
from ..room import Room
from ..wire.commands import LaunchSpecial, LaunchWave, Shoot
from ..wire.events import FlyerEscaped, FlyerShot
from ..wire.replies import Launched, Shot
from ..wire.views import FlyerKind, Setting
from .flights import plan_flight
from .identity import check_door
from .scores import award, score_to_change

KINDS: dict[Setting, tuple[FlyerKind, ...]] = {
    "bar": ("fly",),
    "day": ("duck", "chicken"),
    "sunset": ("crow",),
    "night": ("bat",),
    "moon": ("ghost",),
    "dawn": ("bird",),
}
RARE_SHARE = 0.08
GRACE_MS = 500
CLOSE_SECOND_MS = 300
MOST_OUT = 40
MOST_QUEUED = 10_000
DAWN_CHORUS = 6  # times as many birds
_MISS = Shot(hit=False, points=0)


def shoot(room: Room, player: str | None, command: Shoot) -> Shot:
    check_door(room, player)
    sky = room.core.sky
    flyer = sky.flyers.get(command.flyer)
    if flyer is None:
        return _close_second(room, player, command.flyer)
    if room.now > flyer.expires_at + GRACE_MS:
        return _MISS

    del sky.flyers[flyer.flyer]
    room.just_shot[flyer.flyer] = (room.now, {player})
    room.announce(FlyerShot(flyer.flyer, player))
    if flyer.kind == "zombie":
        room.round.figures.zombies += 1
        room.part.zombies += not room.round.paused
    else:
        room.round.figures.shots += 1
    score = score_to_change(room, player)
    if score is None:
        return Shot(hit=True, points=0)
    score.shots += 1
    return Shot(hit=True, points=award(room, score, flyer.score))


def _close_second(room: Room, player: str | None, flyer: str) -> Shot:
    """A slower phone still earns a point, once."""
    if flyer not in room.just_shot:
        return _MISS
    shot_at, shooters = room.just_shot[flyer]
    if room.now - shot_at > CLOSE_SECOND_MS or player in shooters:
        return _MISS
    shooters.add(player)
    score = score_to_change(room, player)
    return Shot(hit=False, points=award(room, score, 1)) if score else _MISS


def launch_special(room: Room, _caller: str | None, command: LaunchSpecial) -> Launched:
    """It always leaves at once; in a full sky the oldest flyer makes way."""
    flyers = room.core.sky.flyers
    if len(flyers) >= MOST_OUT:
        _escape(room, next(iter(flyers)))
    return Launched(_launch(room, command.kind))


def launch_wave(room: Room, _caller: str | None, _command: LaunchWave) -> None:
    room.core.sky.queued = min(MOST_QUEUED, room.core.sky.queued + room.limits.burst)


def tick(room: Room) -> None:
    sky, now = room.core.sky, room.now
    for flyer in [flyer.flyer for flyer in sky.flyers.values() if now > flyer.expires_at + GRACE_MS]:
        _escape(room, flyer)
    room.just_shot = {flyer: shot for flyer, shot in room.just_shot.items() if now - shot[0] <= CLOSE_SECOND_MS}

    kinds = KINDS[setting_of(room.tuning, room.part.scene, room.part.step)]
    if room.online and now >= sky.next_flyer_at and _has_room(room):
        if sky.next_flyer_at:
            _launch(room, "witch" if room.random.random() < RARE_SHARE else room.random.choice(kinds))
        often = DAWN_CHORUS if room.phase is Phase.DAWN else 1
        sky.next_flyer_at = now + room.random.randint(*room.tuning.flyer_interval) // often
    if room.online and room.phase is Phase.CURSED:
        _raise_zombies(room)
    while sky.queued and _has_room(room):
        sky.queued -= 1
        _launch(room, room.random.choice(kinds))


def _raise_zombies(room: Room) -> None:
    sky = room.core.sky
    often = math.ceil(max(1, room.limits.players) * 0.7)
    # Several may be due in one tick, but time that the room slept through is not made up.
    sky.next_zombie_at = max(sky.next_zombie_at, room.now - 250)
    while room.now >= sky.next_zombie_at and _has_room(room):
        _launch(room, "zombie")
        sky.next_zombie_at += max(125, room.random.randint(*room.tuning.zombie_interval) // often)


def _has_room(room: Room) -> bool:
    launches = room.launches
    rested = len(launches) != launches.maxlen or room.now - launches[0] >= 1000
    return rested and len(room.core.sky.flyers) < MOST_OUT


def _launch(room: Room, kind: FlyerKind) -> str:
    sky = room.core.sky
    sky.launched += 1
    flyer = plan_flight(room.random, f"f{sky.launched}", kind, room.now)
    sky.flyers[flyer.flyer] = flyer
    room.launches.append(room.now)
    room.announce(flyer)
    return flyer.flyer


def _escape(room: Room, flyer: str) -> None:
    del room.core.sky.flyers[flyer]
    room.announce(FlyerEscaped(flyer))
