"""The calls that the engine answers itself. Each mechanic marks its own with `call`."""

from ..wire import challenges, commands, internal
from ..wire.base import Command
from .challenges import runner, taps
from .hooks.calls import Method
from .host import controls, moderation, rehearsal
from .players import registration, standings
from .story import acts, lobby, owl, own_show, pace, rounds

ENGINE_METHODS: dict[type[Command], Method] = {
    commands.GetMe: Method(registration.me),
    commands.Register: Method(registration.register),
    commands.Begin: Method(lobby.begin, "moderator"),
    commands.NextScene: Method(acts.next_scene, "moderator"),
    commands.NextStep: Method(acts.next_step, "moderator"),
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
    commands.OwlSay: Method(owl.say_for_moderator, "moderator", once=True),
    commands.Rehearse: Method(rehearsal.rehearse, "moderator"),
    commands.Search: Method(moderation.search, "moderator", aside=True),
    commands.Rename: Method(moderation.rename, "moderator"),
    commands.Kick: Method(moderation.kick, "moderator"),
    commands.Admit: Method(moderation.let_in, "moderator"),
    commands.Ban: Method(moderation.ban, "moderator"),
    challenges.StartChallenge: Method(runner.start, "moderator", once=True),
    challenges.RevealChallenge: Method(runner.reveal, "moderator"),
    challenges.NextChallenge: Method(runner.go_on, "moderator"),
    challenges.SkipChallenge: Method(runner.skip, "moderator", once=True),
    challenges.ActInChallenge: Method(taps.act, rate="tap"),
    internal.EnterScene: Method(acts.enter, "server"),
    internal.EnterStep: Method(acts.enter, "server"),
    internal.GetShow: Method(own_show.get_show, "server", aside=True),
    internal.SetShow: Method(own_show.set_show, "server"),
    internal.GetRanking: Method(standings.ranked, "server", aside=True),
    internal.GetResults: Method(standings.results, "server", aside=True),
}
