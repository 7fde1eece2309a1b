import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.policy.view import Phase
from hellowin.policy import LockstepPolicy, RacePolicy, RelayPolicy
from tests.unit.domain.party import NIGHT, SUNSET, Party

SHORT = {"cursed_drinks_base": 1, "cursed_zombies_base": 1, "bar_base": 1, "boss_hp_base": 2, "walk_speed": 1000}


@pytest.mark.parametrize(
    ("pumpkins", "bonfire", "settings"),
    [
        ((1, 2, 3), (0, 1, 2), "day sunset night moon"),
        ((2,), (1,), "day moon"),
        ((0,), (0,), "bar moon"),
        ((0, 1), (0, 0, 4, 7), "bar day moon"),
        ((0, 1, 2), (2,), "bar day sunset moon"),
        ((0, 0, 1, 1), (0, 1, 1, 2), "bar day sunset night moon"),
        ((0, 1, 2, 3, 4, 5, 6), (0, 0, 1), "bar day day sunset sunset night night moon"),
    ],
)
def test_any_list_of_scenes_plays_to_dawn(pumpkins, bonfire, settings):
    party = Party(scene_stage_max=pumpkins, bonfire_stage_max=bonfire, circle_stages=2, **SHORT)
    first = party.state.setting
    party.play_to_dawn()
    assert [first, *(it.setting for it in party.heard(e.SceneEntered))] == settings.split()
    assert (party.element("pumpkin-18").stage, party.element("circle").stage) == (pumpkins[-1], 2)
    assert party.state.scene == party.state.scene_stages == len(pumpkins)


def test_without_the_bar_the_first_scene_has_pumpkins_and_no_beer():
    party = Party(scene_stage_max=(4, 8, 11))
    party.click("pumpkin-1")
    assert (party.state.total, party.state.bar.pouring) == (1, None)
    assert party.refusal("ann", c.TakeMug()).error == "not now"


def test_a_bonfire_with_no_stage_to_go_stays_locked_and_unmentioned():
    party = Party(NIGHT, bonfire_stage_max=(0, 0, 4, 4))
    party.finish()
    assert party.refusal("ann", c.Click("bonfire")).error == "locked"
    assert party.owl_lines() == ["last-pumpkin", "scene-ready"]


@pytest.mark.parametrize("at", [0, NIGHT, Phase.CIRCLE, Phase.CURSED])
@pytest.mark.parametrize("scenes", [(2,), (0, 1, 2, 3, 4, 5)])
def test_a_stored_room_plays_on_under_another_list_of_scenes(at, scenes):
    party = Party(at)
    party.shoot()
    party.restart(scene_stage_max=scenes, **SHORT)
    party.play_to_dawn()
    assert (party.state.scene, party.state.top[0].name, party.errors) == (len(scenes), "Ann", [])


def test_a_ready_scene_that_no_longer_exists_does_not_make_the_circle_ready():
    party = Party(NIGHT)
    party.meet_goal()
    party.restart(scene_stage_max=(0, 4))
    assert (party.phase, party.state.ready, party.state.goal.key) == (Phase.CIRCLE, False, "circle")


def test_taking_the_bar_away_takes_its_mugs_and_leaves_nobody_among_the_pumpkins():
    party = Party(players=["ann", "bob"])
    party.fetch_mug()
    party.restart(scene_stage_max=(4, 8))
    assert (party.walker().mug, party.walker().walk.path) == (None, [party.walker().home])
    assert (party.state.bar.mugs, party.state.bar.pouring) == (0, None)


@pytest.mark.parametrize("after", [LockstepPolicy, RelayPolicy, RacePolicy])
@pytest.mark.parametrize("before", [LockstepPolicy, RelayPolicy, RacePolicy])
def test_a_stored_room_keeps_its_progress_and_plays_on_under_another_policy(before, after):
    party = Party(SUNSET, policy=before(), scene_stage_max=(0, 1, 3), **SHORT)
    party.finish("pumpkin-1")
    party.click("pumpkin-2")
    progress = [(it.stage, it.clicks) for it in party.state.elements]
    party.restart(after())
    assert ([(it.stage, it.clicks) for it in party.state.elements], party.panel.policy) == (progress, after.__name__)
    party.play_to_dawn()
    assert party.errors == []
