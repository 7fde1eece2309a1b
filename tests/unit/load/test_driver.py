from collections import Counter
from types import SimpleNamespace

from hellowin.client import commands
from hellowin.load.crowd.driver import ActChooser

ACTS = ["bar", "day", "night", "dice", "boss", "dawn"]
FINAL = 3


def quarters_in_each_act(busy, goal_quarters=20, challenge=None):
    """A minute of a room that a chooser leads, in which a busy act's goal is met after a while."""
    chooser, spent, round_, index, played = ActChooser(), Counter(), 1, 0, 0
    for _ in range(240):
        state = SimpleNamespace(
            round=round_,
            acts=ACTS,
            scene=min(index, FINAL),
            scene_stages=FINAL,
            finale=SimpleNamespace(step=index - FINAL) if index >= FINAL else None,
            playing=SimpleNamespace(index=index, last=index == len(ACTS) - 1),
            ready=False,
            challenge=challenge,
        )
        spent[ACTS[index]] += 1
        played += 1
        command = chooser.choose(state, 0.25, asked=50, sent=45 if ACTS[index] in busy else 5)
        if isinstance(command, commands.Jump):
            round_, index, played = round_ + 1, command.scene + (command.step or 0), 0
        elif command or (ACTS[index] in busy and played == goal_quarters):
            index, played = index + 1, 0
    return spent


def test_a_quiet_act_is_tried_once_and_the_run_goes_to_the_busy_ones():
    spent = quarters_in_each_act(busy={"day", "night"})
    assert spent["day"] + spent["night"] > 0.9 * 240
    assert spent["bar"] == 5


def test_a_busy_step_of_the_finale_is_come_back_to():
    assert quarters_in_each_act(busy={"boss"})["boss"] > 0.8 * 240


def test_a_show_with_no_busy_act_is_not_restarted_over_and_over():
    assert quarters_in_each_act(busy=set())["bar"] == 5


def test_an_act_is_not_judged_while_a_challenge_holds_it_up():
    assert quarters_in_each_act(busy=set(), challenge=object()) == {"bar": 240}
