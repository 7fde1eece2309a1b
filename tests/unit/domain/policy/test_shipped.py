import pytest

from hellowin.client import commands as c
from hellowin.domain.engine.story.goals import usual_assessment
from hellowin.domain.policy.view import view_of
from hellowin.policy import LockstepPolicy, Phase, RacePolicy, RelayPolicy, Tuning, make_room
from tests.unit.domain.party import DAY, NIGHT, SUNSET, Party


def open_ones(party):
    return [element.id for element in party.state.elements if element.open]


@pytest.mark.parametrize("at", [0, DAY, NIGHT, Phase.CIRCLE, Phase.DICE, Phase.BOSS])
def test_the_builder_makes_the_room_that_the_engine_would_show(at):
    room = Party(at, players=3).room
    real, built = view_of(room, room.scale, usual_assessment(room, room.scale), room.tuning), make_room(at, players=3)
    assert (built.elements, built.limits, built.dice_won) == (real.elements, real.limits, real.dice_won)
    assert (built.scene, built.step, built.phase) == (real.scene, real.step, real.phase)


def test_the_builder_sets_one_pumpkin_or_all_the_others():
    room = make_room(SUNSET, stages={"pumpkin": 6, "pumpkin-2": 8}, clicks={"bonfire": 3})
    assert ([pumpkin.stage for pumpkin in room.pumpkins[:3]], room.bonfire.clicks) == ([6, 8, 6], 3)


@pytest.mark.parametrize(
    "options", [{"at": 9}, {"stages": {"turnip": 1}}, {"at": Phase.BAR, "tuning": Tuning(scene_stage_max=(4,))}]
)
def test_the_builder_refuses_a_room_that_cannot_be(options):
    with pytest.raises(ValueError, match=r"o such"):
        make_room(**options)


def test_overriding_the_threshold_alone_keeps_the_goal_true():
    class Tens(LockstepPolicy):
        def threshold(self, room, element):
            return 10

    goal = Tens().goal(make_room(DAY, stages={"pumpkin-1": 2}, clicks={"pumpkin-1": 3}))
    assert (goal.done, goal.need) == (23, 720)


def test_in_a_relay_one_pumpkin_is_open_at_a_time_and_the_goal_says_which():
    party = Party(SUNSET, policy=RelayPolicy())
    assert party.refusal("ann", c.Click("pumpkin-2")).error == "locked"
    for leg in range(1, 19):
        goal = party.state.goal
        assert open_ones(party) == [f"pumpkin-{leg}"]
        assert (goal.text.endswith(f" {leg} of 18"), goal.translations["ru"].endswith(f" {leg} из 18")) == (True, True)
        assert (goal.done, goal.need) == ((leg - 1) * 8, 144)
        party.finish(f"pumpkin-{leg}")
    assert (open_ones(party), party.state.goal.key) == (["bonfire"], "bonfire")


def test_a_race_that_is_lost_locks_the_patch_thanks_nobody_and_leaves_its_work_to_the_next_scene():
    party = Party(DAY, policy=RacePolicy())
    party.finish("pumpkin-1")
    party.wait(100_000)
    assert "20 s left" in party.state.goal.text
    assert "20 с" in party.state.goal.translations["ru"]
    assert party.wait_until(lambda: party.state.ready) == 20_000
    assert (party.state.goal.text, open_ones(party), party.owl_lines()) == ("Time is up", [], ["scene-ready"])
    party.move_on()
    assert party.state.goal.need == (4 + 17 * 8) * 2 + 4 * 8


def test_a_race_opens_the_bonfire_at_once_and_once_won_stays_won():
    party = Party(SUNSET, policy=RacePolicy())
    party.finish("bonfire")
    party.finish()
    assert party.state.ready
    party.wait(121_000)
    assert party.state.goal.text == "You beat the clock!"


def test_a_pause_stops_the_races_clock():
    party = Party(DAY, policy=RacePolicy())
    party.host(c.Pause(on=True))
    party.wait(5000)
    assert "120 s left" in party.state.goal.text
