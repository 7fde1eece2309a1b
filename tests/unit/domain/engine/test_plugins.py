"""A mechanic from another package: what it can do, and what becomes of one that fails."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import EntryPoint
from pathlib import Path
from random import Random

import pytest
from msgspec import Struct

from hellowin.application.errors import StartupError
from hellowin.application.messages import batch_decoder
from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.application.testing.screens import through_json
from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain import protocol
from hellowin.domain.engine.hooks.failure import MechanicFailed
from hellowin.domain.engine.hooks.invariants import BrokenRule
from hellowin.domain.engine.story.show import Act, Show
from hellowin.domain.game import Game, catalog_with
from hellowin.mechanic import (
    Behaviour,
    Command,
    Event,
    Goal,
    Invariants,
    Mechanic,
    Message,
    Refused,
    Suggestion,
    call,
    require,
)
from hellowin.policy import Phase
from hellowin.settings import content
from tests.support.games import classic_game
from tests.support.venue import Venue, in_virtual_time, until
from tests.unit.domain.party import Party


class Knock(Command, tag="door.knock"):
    times: int = 1


class Knocked(Message):
    yours: int


class Creaked(Event, tag="door.creak"):
    by: str


class Knocks(Struct):
    count: int = 0


class DoorOptions(Struct, forbid_unknown_fields=True):
    each: int = 3


class Knocker(Behaviour):
    def decide(self, state, me, now):
        return Knock(), self.brain.after(now)


class DoorBooks(Invariants):
    slips = (Knock(0),)

    def replied(self, player, command, reply):
        self.figures["knocks"] += 1


class Door(Mechanic):
    name = "door"
    behaviour = Knocker
    invariants = DoorBooks
    state: Knocks
    options: DoorOptions

    @call()
    def knock(self, player: str | None, command: Knock) -> Knocked:
        if player not in self.players or command.times < 1:
            raise Refused("nobody there", least=1)
        own = Knocks(self.recall(self.players[player], Knocks).count + 1)
        self.keep(self.players[player], own)
        self.state.count += 1
        self.advance("knocks")
        self.award(player, 2, "knocks")
        self.say(text="Who is there?", about=player)
        self.announce(Creaked(player))
        return self.answer(own)

    def answer(self, own):
        return Knocked(own.count)

    def goal(self, scale):
        return Goal("Knock", self.done("knocks"), scale.of(self.options.each, self.options.each))

    def view(self):
        return {"knocks": self.state.count, "guests": [player.name for player in self.players.values()]}


def door_with(**members):
    return type("Door", (Door,), {"__module__": __name__, **members})


def game_of(*plugins, **options):
    acts = [Act(name="door", mechanics={"door": options} if plugins else {}), Act(name="rest")]
    show = Show(title="Doors", acts=(*acts, Act(name="dawn")))
    return Game(show, random=Random(1), catalog=catalog_with(*plugins))


def reopen(party, game):
    party.game = game
    party.restart()


def faults(party):
    return [fault.message for fault in party.room.record.host.faults]


def test_a_plugin_sees_players_awards_points_speaks_and_has_a_goal_a_view_and_options():
    party = Party(players=("ann", "bob"), game=game_of(Door, each=1))
    assert party.call("ann", Knock()) == Knocked(1)
    assert (party.me().points, party.me().more) == (2, {"knocks": 1})
    assert [(it.text, it.about.name) for it in party.heard(e.OwlSpoke)] == [("Who is there?", "Ann")]
    assert party.heard(Creaked) == [Creaked("ann")]
    state = party.state
    assert (state.goal, state.ready) == (Goal("Knock", 1, 2), False)
    party.call("bob", Knock())
    party.wait(1000)
    assert party.state.ready
    assert party.heard(e.Views)[-1].views == {"door": {"knocks": 2, "guests": ["Ann", "Bob"]}}


def test_the_state_of_the_room_and_of_each_player_survives_a_reload():
    party = Party(players=("ann", "bob"), game=game_of(Door))
    party.call("ann", Knock())
    party.restart()
    assert [party.call(player, Knock()).yours for player in ("ann", "bob")] == [2, 1]
    assert party.state.views["door"]["knocks"] == 3


def test_a_refusal_is_no_fault_and_a_call_outside_its_act_is_refused():
    party = Party(game=game_of(Door))
    assert party.refusal("ann", Knock(0)).details == {"least": 1}
    party.move_on(force=True)
    assert party.refusal("ann", Knock()).error == "not now"
    assert not faults(party)


def test_bots_play_it_and_the_simulation_checks_its_invariants():
    report = Evening(Plan(3, bots=2), game_of(Door)).play()
    assert (report.dawn, report.forces, report.faults) == (True, 0, [])
    assert report.reveal.more["knocks"] >= 9

    class Strict(Invariants):
        def committed(self):
            require(self.mechanic.state.count < 2, "the door takes one knock")

    with pytest.raises(BrokenRule, match="one knock"):
        Evening(Plan(3), game_of(door_with(invariants=Strict))).play()


def test_options_are_there_as_soon_as_the_room_has_opened():
    assert not faults(Party(game=game_of(door_with(opened=lambda self: self.options.each))))


def test_screens_get_only_the_options_that_it_chooses_to_show():
    for shown, seen in [((), {}), (("each",), {"each": 7})]:
        assert Party(game=game_of(door_with(shown_options=shown), each=7)).state.playing.mechanics["door"] == seen


def test_everyone_one_guest_and_the_host_each_see_their_own_part_live_and_after_a_restart():
    def profile(self, player):
        return {"others": self.state.count - self.recall(player, Knocks).count}

    door = door_with(profile=profile, panel=lambda self: {"secret": self.state.count})
    party = Party(players=("ann", "bob"), game=game_of(door))
    for knocks in (1, 2):
        party.call("ann", Knock())
        party.wait(1000)
        assert [party.phone(it)["door"]["others"] for it in ("ann", "bob")] == [0, knocks]
        assert (party.screen.views["door"]["knocks"], party.panel.views["door"]["secret"]) == (knocks, knocks)
        party.restart()
    assert "others" not in repr(party.events)
    assert "secret" not in repr([party.events, party.personal])


def test_a_mechanic_that_nothing_happened_to_is_not_asked_again():
    asked = []
    party = Party(game=game_of(door_with(view=lambda self: asked.append(1))))
    asked.clear()
    party.call("ann", c.Move(30, 60))
    assert not asked
    party.call("ann", Knock())
    assert len(asked) == 1


def test_its_steps_counts_and_fields_are_its_own_whatever_it_names_them():
    def answer(self, _own):
        self.advance("strikes")
        self.count("ann", "shots", 5)
        self.field.set_trait(self.players["ann"], "zombie", "yes")

    takes = answers({"points": "many", "team": "mine", "claim": 5, "attempt": "never"})
    door = door_with(always=True, answer=answer, standing=takes, profile=takes)
    party = Party(Phase.BOSS, game=replace(classic_game(), catalog=catalog_with(door)))
    party.arm()
    health = party.state.boss
    party.call("ann", Knock())
    (standing,) = through_json(party.host(c.GetResults()), protocol.Found).players
    assert (party.state.boss, party.walker().zombie) == (health, False)
    assert (standing.points, standing.shots, standing.team, standing.claim) == (17, 0, None, None)
    assert (party.me().attempt, party.me().views["door"]["attempt"]) == (0, "never")


# Failing

TOLD = ["__init__", "opened", "begin_act", "registered", "tick", "settle", "goal_met", "end_act"]
ASKED = ["goal", "is_done", "suggest", "view", "targets", "figures", "panel", "answers"]


def raises(*_):
    raise KeyError("boo")


def refuses(*_):
    raise Refused("not now")


def exits(*_):
    sys.exit(3)


def interrupts(*_):
    raise KeyboardInterrupt


def answers(value):
    return lambda *_: value


def assert_is_blamed(plugin):
    """The ticker then loads the room again without it, as the tests with a `Venue` show."""
    with pytest.raises(MechanicFailed) as failed:
        Evening(Plan(2), game_of(plugin)).play()
    assert failed.value.mechanic == "door"


@pytest.fixture
def venue_with(monkeypatch):
    def venue_with(plugin):
        venue = Venue()
        venue.game = game_of(plugin)
        monkeypatch.setattr("tests.support.memory_backend.BATCHES", batch_decoder(venue.game.catalog.methods))
        return venue

    return venue_with


async def fault_of(host):
    return (await until(lambda: host.seen("panel")[-1]["faults"]))[0]["message"]


@pytest.mark.parametrize("failure", [raises, exits])
@pytest.mark.parametrize("hook", [*TOLD, *ASKED, "interject", "answer"])
def test_a_plugin_that_raises_or_exits_is_blamed(hook, failure):
    assert_is_blamed(door_with(**{hook: failure}))


@pytest.mark.parametrize("failure", [refuses, interrupts])
def test_only_a_call_may_refuse_and_nothing_may_interrupt_the_server(failure):
    assert_is_blamed(door_with(tick=failure))


@pytest.mark.parametrize("hook", ["begin_round", "skip_act", "profile", "tick", "view"])
@in_virtual_time
async def test_the_moderator_and_the_players_are_answered_though_a_plugin_raises(venue_with, hook):
    async with venue_with(door_with(**{hook: raises})) as venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        assert (await host.call("jump", round=1, scene=1))["ok"]
        assert ((await ann.snapshot()).playing.name, (await ann.call("me"))["player"]["name"]) == ("rest", "Ann")
        assert await fault_of(host) == "The mechanic 'door' is switched off: KeyError: 'boo'"


@pytest.mark.parametrize(
    ("hook", "nonsense"),
    [
        ("goal", "soon"),
        ("goal", Goal("Knock", -1, "many")),
        ("is_done", "yes"),
        ("suggest", "wait"),
        ("suggest", Suggestion(5)),
        ("suggest", Suggestion("go", "scene.next")),
        ("suggest", Suggestion("go", c.SetMultiplier("half"))),
        ("interject", "now"),
        ("view", object()),
        ("view", "x" * 32_001),
        ("view", "\ud800"),
        ("targets", {"door": "wide"}),
        ("figures", {"door": object()}),
        ("panel", []),
        ("answers", [1]),
        ("answer", {"yours": 1}),
        ("answer", Knocked("one")),
    ],
    ids=lambda value: ascii(value)[:30].partition(" at ")[0],
)
def test_a_plugin_that_answers_nonsense_is_blamed(hook, nonsense):
    assert_is_blamed(door_with(**{hook: answers(nonsense)}))


def knocking_together(reply):
    @call(together=True)
    def knock(self, players: Sequence[str | None], commands: Sequence[Knock]) -> dict[int, Knocked]:
        if not all(player in self.players and it.times for player, it in zip(players, commands, strict=True)):
            raise Refused("nobody there")
        self.advance("knocks", len(commands))
        return reply(len(commands))

    return door_with(knock=knock)


@in_virtual_time
async def test_a_plugin_may_answer_calls_together_and_each_gets_its_own_reply_or_refusal(venue_with):
    async with venue_with(knocking_together(lambda count: {count - 1: Knocked(count)})) as venue:
        ann = await venue.join("Ann")
        calls = [await ann.send("door.knock", times=times) for times in (1, 1, 0, 1)]
        replies = [await ann.reply(it) for it in calls]
        assert [it.get("yours") or it.get("error") for it in replies] == [None, 2, "nobody there", 1]


@pytest.mark.parametrize("nonsense", [None, [Knocked(1)], {0: "yes"}], ids=str)
def test_a_plugin_that_answers_nonsense_together_is_blamed(nonsense):
    assert_is_blamed(knocking_together(answers(nonsense)))


def refuse_oddly(_self):
    raise Refused("no", why=object())


MISDEEDS = {
    "a state of the wrong type": lambda self: setattr(self.state, "count", "many"),
    "a line that is a number": lambda self: self.say(5),
    "a step that is a number": lambda self: self.advance(5),
    "half a step": lambda self: self.advance("knocks", 0.5),
    "half a point": lambda self: self.award("guest-0", 0.5),
    "a player who is a number": lambda self: self.award(5, 1),
    "a count that is a number": lambda self: self.award("guest-0", 1, 5),
    "half a count": lambda self: self.count("guest-0", "knocks", 0.5),
    "text for an event": lambda self: self.announce("boo"),
    "a huge event": lambda self: self.announce(Creaked("x" * 2001)),
    "an event for a record": lambda self: self.tell(self.players["guest-0"], Creaked("")),
    "a refusal that cannot be sent": refuse_oddly,
}


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_nothing_that_a_plugin_does_wrong_is_stored_or_sent(misdeed):
    assert_is_blamed(door_with(answer=lambda self, _own: MISDEEDS[misdeed](self) and None))


@pytest.mark.parametrize(
    "members",
    [
        {"__init__": raises},
        {"decide": raises},
        {"decide": exits},
        {"decide": answers(Knock())},
        {"decide": answers((Knock(), "later"))},
        {"decide": answers((Knock("twice"), 0))},
        {"decide": answers((c.Wipe(1), 0))},
        {"decide": answers(None), "whim": 9, "amuse": raises},
        {"decide": answers(None), "whim": 9, "amuse": answers("dance")},
        {"learn": raises},
    ],
)
def test_a_behaviour_that_fails_is_blamed(members):
    assert_is_blamed(door_with(behaviour=type("Odd", (Knocker,), members)))


@in_virtual_time
async def test_a_failure_keeps_the_state_of_the_calls_before_it_and_tells_nothing_of_its_own(venue_with):
    async with venue_with(door_with(answer=lambda self, own: raises() if own.count == 2 else None)) as venue:
        ann = await venue.join("Ann")
        assert [(await ann.call("door.knock")).get("error") for _ in range(3)] == [None, "internal error", "not now"]
        assert "door" not in (await ann.snapshot()).views
        assert len(ann.seen("door.creak")) == 1
        await restart(venue, Door)
        state = await ann.snapshot()
        assert state.views["door"]["knocks"] == state.goal.done == 1


# A stored room under other mechanics


def test_a_stored_room_opens_without_a_mechanic_and_has_its_state_when_it_is_back():
    party = Party(game=game_of(Door))
    party.call("ann", Knock())
    reopen(party, game_of())
    party.call("ann", c.Move(30, 60))
    assert (party.me().points, party.state.views.get("door"), faults(party)) == (2, None, [])
    reopen(party, game_of(Door))
    assert (party.call("ann", Knock()).yours, party.state.views["door"]["knocks"]) == (2, 2)


def test_a_stored_room_opens_with_a_new_mechanic():
    party = Party(game=game_of())
    reopen(party, game_of(Door))
    assert party.call("ann", Knock()).yours == 1


class Names(Struct):
    count: list[str] = []


Changed = door_with(__annotations__={"state": Names}, view=answers("new"))


async def restart(venue, plugin):
    await venue.stop_ticker()
    venue.game = game_of(plugin)
    venue.ticker = venue.start_ticker()


@in_virtual_time
async def test_a_plugin_whose_state_has_changed_its_type_is_off_until_the_old_version_is_back_or_a_wipe(venue_with):
    async with venue_with(Door) as venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        await ann.call("door.knock")
        await restart(venue, Changed)
        assert "its stored state does not fit Names" in await fault_of(host)
        await restart(venue, Door)
        assert (await ann.snapshot()).views["door"]["knocks"] == 1
        await restart(venue, Changed)
        assert (await host.call("wipe", round=1))["ok"]
        await until(lambda: host.state.views.get("door") == "new")


# Start-up


class Required(Struct):
    count: int


class Bare(Command, tag="state"):
    pass


def unprefixed(self, player: str | None, command: Bare) -> None: ...
def no_command(self, player: str | None, command) -> None: ...
def twice(self, player: str | None, command: Knock) -> None: ...
def odd_rate(self, player: str | None, command: Knock) -> None: ...


BAD_PACKAGES = {
    "subclass of hellowin.mechanic.Mechanic": object,
    "small letters": door_with(name="Big Door"),
    "already named 'dice'": door_with(name="dice"),
    "has no index.js": door_with(client=Path(__file__).parent),
    "`state` must be annotated": door_with(__annotations__={"state": dict}),
    "`options` must be annotated": door_with(__annotations__={"options": Required}),
    "`behaviour` must be a subclass": door_with(behaviour=raises),
    "`whim`": door_with(behaviour=type("Odd", (Behaviour,), {"whim": -1})),
    "already reserved by 'boss'": door_with(reserves=("strikes",)),
    "must begin with 'door.'": door_with(other=call()(unprefixed)),
    "with a Command": door_with(other=call()(no_command)),
    "already a call named 'door.knock'": door_with(other=call()(twice)),
    "a rate among": door_with(knock=call(rate="fast")(odd_rate)),
}


def start_up_error(monkeypatch, target):
    monkeypatch.setattr(content, "entry_points", lambda group: [EntryPoint("door", target, group)])
    with pytest.raises(StartupError) as stopped:
        content.load_catalog.__wrapped__()
    (line,) = str(stopped.value).splitlines()
    assert line.startswith(f"Cannot use the mechanic '{target}': ")
    return line


@pytest.mark.parametrize("reason", BAD_PACKAGES)
def test_a_mechanic_that_is_declared_wrongly_stops_start_up_with_one_line(monkeypatch, reason):
    monkeypatch.setattr("hellowin.mechanic.Bad", BAD_PACKAGES[reason], raising=False)
    assert reason in start_up_error(monkeypatch, "hellowin.mechanic:Bad")


@pytest.mark.parametrize("source", ["import no_such_module", "def (", "raise SystemExit", "raise OSError('a\\nb')"])
def test_a_package_that_cannot_be_imported_stops_start_up_with_one_line(monkeypatch, tmp_path, source):
    (tmp_path / "broken_door.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    start_up_error(monkeypatch, "broken_door:Door")


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (game_of(Door, each="few"), "bad option for 'door'"),
        (game_of(Door, eech=1), "there is no `eech`. Did you mean `each`?"),
        (game_of(door_with(needs=("bell",))), "needs 'bell' beside it"),
        (replace(game_of(Door), catalog=catalog_with()), "plays 'door', which is none of"),
    ],
)
def test_a_show_that_the_mechanics_cannot_play_is_refused_by_its_act(game, reason):
    with pytest.raises(ValueError, match=rf"act 1 \(door\) .*{reason}"):
        game.catalog.check(game.show)
