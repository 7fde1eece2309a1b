import math
import sys
from random import Random

import msgspec
import pytest

from hellowin.domain.engine import loop
from hellowin.domain.policy.view import Phase
from hellowin.policy import Goal, LockstepPolicy
from tests.unit.domain.party import DAY, DUSK, SUNSET, Party

METHODS = ["stage_max", "threshold", "is_open", "is_due", "is_ready", "goal"]


def policy_whose(method, answer):
    return type("Faulty", (LockstepPolicy,), {method: lambda _self, *view: answer(*view)})()


def failing_with(error):
    def fail(*_view):
        raise error

    return fail


def endless_goal():
    goal = Goal("Again", 0, 1)
    goal.also = goal
    return goal


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError


@pytest.mark.parametrize("method", METHODS)
def test_the_default_rules_stand_in_for_a_policy_that_raises_and_the_panel_says_so(method):
    party = Party(DAY, policy=policy_whose(method, failing_with(KeyError("oops"))))
    party.finish()
    assert party.state.ready
    assert [fault.message for fault in party.panel.faults] == ["Faulty: KeyError: 'oops'"]


def test_an_evening_reaches_dawn_under_a_policy_that_always_raises_without_flooding_the_log():
    party = Party(policy=policy_whose("goal", failing_with(ValueError("no"))))
    party.play_to_dawn()
    assert 1 < len(party.errors) == party.panel.faults[0].count <= (party.room.now - DUSK) / 5000 + 1


@pytest.mark.parametrize(
    ("method", "answer"),
    [
        *(("threshold", answer) for answer in (None, 0, -1, 1.5, math.nan, "3", True, 10**30)),
        *(("stage_max", answer) for answer in (None, -1, 4.0, 101)),
        *((method, answer) for method in ("is_open", "is_due", "is_ready") for answer in (None, "no", [False])),
        *(("goal", answer) for answer in (None, "Carve", {"text": "Carve", "done": 0, "need": 1})),
        ("goal", Goal(None, 0, 1)),
        ("goal", Goal("Carve", 0.5, 1)),
        ("goal", Goal("Carve", -1, 1)),
        ("goal", Goal("Carve", 0, 10**400)),
        ("goal", Goal("x" * 1_000_000, 0, 1)),
        ("goal", Goal("Carve", 0, 1, key="x" * 1000)),
        ("goal", Goal("Carve", 0, 1, translations={str(n): "x" for n in range(10_000)})),
        ("goal", Goal("Carve", 0, 1, translations={str(n): "🎃" * 200 for n in range(20)})),
        ("goal", Goal("Carve", 0, 1, also=Goal("x" * 1000, 0, 1))),
    ],
    ids=lambda value: value if value in METHODS else type(value).__name__,
)
def test_a_nonsense_answer_changes_nothing_in_the_room_and_the_panel_names_the_method(method, answer):
    party = Party(DAY, policy=policy_whose(method, lambda *_view: answer))
    assert party.state == Party(DAY).state
    [fault] = party.panel.faults
    assert f"{method}()" in fault.message


@pytest.mark.parametrize(
    "answer",
    [
        lambda _room: sys.exit(1),
        lambda _room: endless_goal(),
        lambda _room: Goal("half \ud83c", 0, 1),
        lambda room: setattr(room.scale.limits, "pumpkin", 0),
        lambda room: setattr(room.pumpkins[0], "stage", 4),
        failing_with(Unprintable()),
        failing_with(ValueError("\ud83c" + "x" * 100_000)),
    ],
)
def test_no_trick_of_a_policy_reaches_the_room_or_swells_the_panel(answer):
    party = Party(DAY, policy=policy_whose("goal", answer))
    assert party.state == Party(DAY).state
    assert party.panel.faults
    assert len(msgspec.json.encode(party.panel.faults)) < 500


def test_a_policy_that_recovers_is_obeyed_again():
    party = Party(DAY, policy=policy_whose("threshold", lambda room, _element: 7 if room.elapsed_ms else 1 // 0))
    assert party.state.threshold == 2
    party.tick()
    assert party.state.threshold == 7


def test_a_policy_that_says_everything_is_due_stops_at_the_last_stage():
    party = Party(DAY, policy=policy_whose("is_due", lambda *_view: True))
    party.wait(2000)
    assert {it.type: it.stage for it in party.state.elements} == {"pumpkin": 4, "bonfire": 0, "circle": 0}


def test_the_moderator_can_force_past_a_policy_that_is_never_ready():
    party = Party(policy=policy_whose("is_ready", lambda _room: False))
    for _ in range(11):
        party.move_on(force=True)
    assert party.phase is Phase.DAWN


def test_a_policy_that_changes_its_mind_on_every_call_cannot_flood_the_phones():
    random = Random(1)

    class Fickle(LockstepPolicy):
        def threshold(self, room, element):
            return random.randint(1, 10**9)

        def is_open(self, room, element):
            return random.random() < 0.5

        def goal(self, room):
            return Goal("🎃" * 200, random.randrange(100), 100, translations={"ru": "🎃" * 200})

    party = Party(SUNSET, policy=Fickle())
    for _ in range(500):
        party.tick(20)
    assert (party.panel.faults, party.owl_lines()) == ([], [])
    assert len(msgspec.json.encode(party.events)) < 10 * 3000


def test_a_policy_that_the_guard_gives_up_on_is_named_and_replaced():
    class Dreamer(LockstepPolicy):
        pass

    def impatient(ask):
        if type(party.room.judge.policy) is Dreamer:
            raise TimeoutError("it did not answer")
        return ask()

    party = Party(DAY, policy=Dreamer())
    party.room.judge.guard = impatient
    party.wait(1000)
    assert party.panel.policy == "LockstepPolicy"
    assert [fault.message for fault in party.panel.faults] == ["Dreamer: TimeoutError: it did not answer"]


def test_a_part_of_the_tick_that_raises_is_reported_and_the_evening_goes_on(monkeypatch):
    party = Party()
    monkeypatch.setitem(loop._TICK, "Pacing", lambda _room: 1 / 0)
    party.tick()
    party.meet_goal()
    assert party.panel.faults[0].message == "Pacing: ZeroDivisionError: division by zero"
    assert isinstance(party.errors[0], ZeroDivisionError)
