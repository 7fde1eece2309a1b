"""The evening's numbers. Each is a `HELLOWIN_*` setting of the same name."""

from typing import Annotated

from msgspec import Meta, Struct

from .wire.commands import MAX_BOTS

Amount = Annotated[float, Meta(ge=0, le=1_000_000, description="a number from 0 to 1000000")]
Positive = Annotated[int, Meta(ge=1, le=1_000_000, description="a whole number from 1 to 1000000")]
Millis = Annotated[int, Meta(ge=0, le=3_600_000, description="milliseconds, from 0 to 3600000")]
Interval = Annotated[tuple[Millis, Millis], Meta(description="a range of milliseconds, such as 3000-8000")]
Stages = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=100)], ...],
    Meta(min_length=1, max_length=20, description="up to 20 stages from 0 to 100 that never fall, such as 0,4,8,11"),
]
Words = Annotated[
    tuple[Annotated[str, Meta(max_length=40)], ...],
    Meta(min_length=1, description="words of 4 to 40 letters, separated by commas"),
]

RIDDLE = "Thin as a whisper, sharp as a frost, a musketeer's friend when the argument's lost. What am I?"


class Tuning(Struct, frozen=True, kw_only=True):
    """A limit is `max(1, ⌈k × (base + per_player × (players − 1))⌉) + bonus`."""

    scene_stage_max: Stages = (0, 4, 8, 11)
    bonfire_stage_max: Stages = (0, 0, 4, 7)
    circle_stages: Annotated[int, Meta(ge=1, le=100, description="a whole number from 1 to 100")] = 4

    pumpkin_base: Amount = 2
    pumpkin_per_player: Amount = 5
    bonfire_base: Amount = 8
    bonfire_per_player: Amount = 20
    circle_base: Amount = 15
    circle_per_player: Amount = 40
    bar_base: Amount = 5
    bar_per_player: Amount = 1.5
    cursed_drinks_base: Amount = 10
    cursed_drinks_per_player: Amount = 8
    cursed_zombies_base: Amount = 15
    cursed_zombies_per_player: Amount = 12
    cursed_zombies_max: Positive = 600
    boss_hp_base: Amount = 45
    boss_hp_per_player: Amount = 60
    flyer_burst_base: Amount = 5
    flyer_burst_per_player: Amount = 0.2
    dice_base: Amount = 0.1
    dice_per_player: Amount = 0.1

    walk_speed: Annotated[float, Meta(ge=1, le=10_000, description="units a second, from 1 to 10000")] = 12
    walk_leave_after: Millis = 5000
    bar_pour_ms: Millis = 2500
    bar_pour_per: Positive = 10
    flyer_interval: Interval = (3000, 8000)
    zombie_interval: Interval = (2000, 5000)
    zombie_recover_ms: Millis = 15_000
    dice_cooldown_ms: Millis = 1800
    top_interval: Millis = 500
    magic_word: Words = ("rapier", "рапира")
    magic_riddle: Annotated[str, Meta(min_length=1, max_length=300, description="up to 300 characters")] = RIDDLE

    max_players: Positive = 50_000
    max_bots: Annotated[int, Meta(ge=0, le=MAX_BOTS, description="a whole number from 0 to 2000")] = MAX_BOTS
    name_filter: Annotated[bool, Meta(description="true or false")] = True
