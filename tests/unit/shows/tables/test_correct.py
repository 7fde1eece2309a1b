import json

import pytest
from click.testing import CliRunner

from hellowin.entrypoints.commands.authoring.show import show as command
from hellowin.shows.faults import ShowError
from tests.unit.shows.tables.sheets import HEADER, KAHOOT, as_csv, questions_in

SUM = (["2", "4", "6", "8"], "4")


def table(*rows, heading="correct"):
    return as_csv([[*HEADER[:6], heading], *(["?", *[*answers, "", ""][:4], "", mark] for answers, mark in rows)])


def right(*rows, heading="correct", chosen=None):
    return [it.correct for it in questions_in(table(*rows, heading=heading), chosen)]


def faults(*rows, **more):
    with pytest.raises(ShowError) as refused:
        right(*rows, **more)
    return refused.value.faults


@pytest.mark.parametrize(
    ("answers", "mark", "correct"),
    [
        (["a cat", "", "a bat"], "3", (2,)),
        (["a cat", "a bat"], "A Bat", (2,)),
        (["a cat", "a bat"], "Answer 2", (2,)),
        (["a cat", "a bat", "an owl"], "a bat, an owl", (2, 3)),
        (["x", "y", "z"], "1.3", (1, 3)),
        (["x", "y", "z"], "a and C", (1, 3)),
        (["Co", "CO"], "CO", (2,)),
        (["1", "2", "3"], "2", (2,)),
        (["$2.50", "$7.50"], "7.5", (2,)),
    ],
)
def test_a_mark_that_can_mean_one_thing_is_read_so(answers, mark, correct):
    assert right((answers, mark)) == [correct]


def test_the_other_rows_tell_how_to_read_a_mark_that_could_mean_two_things():
    assert right(SUM, (["cat", "bat"], "bat"), (["x", "y"], "")) == [(2,), (2,), ()]
    assert right(SUM, (["cat", "bat"], "1")) == [(4,), (1,)]
    assert right((["1/3", "1/4", "1/2"], "1/2"), (["1.5", "1.2"], "1.2"), (["x", "y"], "y")) == [(3,), (2,), (2,)]


@pytest.mark.parametrize(
    ("row", "place", "text"),
    [
        (SUM, "8", "4"),
        ((["1/3", "1/4", "1/2"], "1/2"), "1/3, 1/4", "1/2"),
        ((["1.50", "1.10", "1.20"], "1.2"), "1.50, 1.10", "1.20"),
        ((["B", "A"], "B"), "A", "B"),
    ],
)
def test_where_two_readings_fit_and_differ_the_host_is_asked(row, place, text):
    (fault,) = faults((["x", "y"], ""), row)
    assert (fault.key, fault.place) == ("two-readings", "row 3, column G")
    assert (fault.values["place"], fault.values["text"]) == (place, text)


def test_a_heading_or_the_hosts_choice_settles_it():
    assert (
        right(SUM, heading=KAHOOT[-1]) == right(SUM, heading="Correct number") == right(SUM, chosen="number") == [(4,)]
    )
    assert right(SUM, heading="Correct text") == right(SUM, heading=KAHOOT[-1], chosen="text") == [(2,)]


def test_a_slip_in_one_row_is_not_read_in_another_way():
    (fault,) = faults((["cat", "bat"], "bat"), (["5", "6", "7", "8"], "4"), (["x", "y"], "x"))
    assert (fault.key, fault.row) == ("not-an-answer", 3)
    assert [it.key for it in faults((["x", "y"], "1"), chosen="text")] == ["not-an-answer"]


def test_the_check_takes_the_choice_as_an_option(tmp_path):
    (path := tmp_path / "quiz.csv").write_bytes(table(SUM))
    assert CliRunner().invoke(command, ["check", str(path)]).exit_code == 1
    printed = CliRunner().invoke(command, ["check", str(path), "--json", "--correct", "text"]).output
    assert json.loads(printed)["questions"][0]["correct"] == [2]
