"""Every call that the room answers: who may make it, when, how often, and which rule takes it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from .host import controls, moderation, pace, rounds
from .mechanics import beer, characters, dice, flyers, identity, owl, rapier, ritual, scores, story
from .phase import Phase
from .room import Room
from .wire import commands, internal
from .wire.base import Command, Message

Rule = Callable[[Room, str | None, Any], Message | None]
RateGroup = Literal["tap", "shoot", "move", "other"]


class Method(NamedTuple):
    """`phases` are those in which the call makes sense; none means all. An `aside` has no bearing on the story."""

    rule: Rule
    caller: Literal["anyone", "moderator", "server"] = "anyone"
    rate: RateGroup = "other"
    phases: tuple[Phase, ...] = ()
    aside: bool = False


METHODS: dict[type[Command], Method] = {
    commands.GetMe: Method(characters.me),
    commands.Register: Method(characters.register),
    commands.Move: Method(characters.move, rate="move"),
    commands.Emote: Method(characters.emote),
    commands.Click: Method(ritual.click, rate="tap"),
    commands.Shoot: Method(flyers.shoot, rate="shoot"),
    commands.TakeMug: Method(beer.take_mug, phases=(Phase.BAR,)),
    commands.TakeBeer: Method(beer.take_beer, phases=(Phase.CURSED,)),
    commands.Clink: Method(beer.clink, phases=(Phase.BAR, Phase.CURSED)),
    commands.Drink: Method(beer.drink, phases=(Phase.BAR, Phase.CURSED)),
    commands.Roll: Method(dice.roll),  # a repeated attempt is answered in any phase
    commands.SayWord: Method(rapier.say_word, phases=(Phase.BOSS,)),
    commands.Cure: Method(rapier.cure, phases=(Phase.BOSS,)),
    commands.Strike: Method(rapier.strike, rate="tap", phases=(Phase.BOSS,)),
    commands.NextScene: Method(story.next_scene, "moderator"),
    commands.NextStep: Method(story.next_step, "moderator"),
    commands.Reset: Method(rounds.reset, "moderator"),
    commands.Jump: Method(rounds.jump, "moderator"),
    commands.Wipe: Method(rounds.wipe, "moderator"),
    commands.Pause: Method(controls.pause, "moderator"),
    commands.SetMultiplier: Method(controls.set_multiplier, "moderator"),
    commands.SetBonus: Method(controls.set_bonus, "moderator"),
    commands.SetAutopilot: Method(controls.set_autopilot, "moderator"),
    commands.SetBots: Method(controls.set_bots, "moderator"),
    commands.LockRoom: Method(controls.lock_room, "moderator"),
    commands.SetPace: Method(pace.set_pace, "moderator"),
    commands.OwlSay: Method(owl.say_for_moderator, "moderator"),
    commands.OwlRoll: Method(dice.roll_for_owl, "moderator"),
    commands.LaunchSpecial: Method(flyers.launch_special, "moderator"),
    commands.LaunchWave: Method(flyers.launch_wave, "moderator"),
    commands.Search: Method(moderation.search, "moderator", aside=True),
    commands.Rename: Method(moderation.rename, "moderator"),
    commands.Kick: Method(moderation.kick, "moderator"),
    commands.Admit: Method(moderation.let_in, "moderator"),
    commands.Ban: Method(moderation.ban, "moderator"),
    internal.Advance: Method(ritual.advance, "server"),
    internal.EnterScene: Method(story.enter, "server"),
    internal.EnterStep: Method(story.enter, "server"),
    internal.GardenEffect: Method(characters.apply_garden_effect, "server", aside=True),
    internal.OpenGarden: Method(identity.open_garden, "server", aside=True),
    internal.GetResults: Method(scores.results, "server", aside=True),
}


def name_of(command: type[Command]) -> str:
    return str(command.__struct_config__.tag)
