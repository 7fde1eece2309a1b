import msgspec
import pytest

from hellowin.domain import protocol as p
from hellowin.domain.whole_show import WholeShow
from hellowin.shows.faults import ShowError
from hellowin.shows.files import show_of, show_of_toml
from tests.unit.domain.party import DAY, HOST, Party


def names(party):
    return [team.name for team in party.state.teams]


@pytest.mark.parametrize("twin", ["Café noir", " Café\u00a0 noir", "Cafe\u0301 noir", "Café\u200b noir"])
def test_a_typed_question_may_not_have_two_answers_that_read_the_same(twin):
    typed = p.StartChallenge("question", "key", "Which?", ["Café noir", "Tea", twin])
    assert Party(DAY).refusal(HOST, typed).error == "same answers"


def test_six_answers_may_differ_only_in_case_an_accent_or_a_superscript():
    party, options = Party(DAY), ["Co", "CO", "si", "sí", "x2", "x²"]
    party.host(p.StartChallenge("question", "key", "Which?", options, [6], 300))
    assert party.state.challenge.options == options


def test_a_file_is_refused_with_the_line_of_each_twin():
    lines = ['title = "Ours"', 'teams = ["Sales", "sales "]', "[[questions]]", 'text = "?"', 'options = ["a", "a"]']
    lines += ['translations.ru = { text = "?", options = ["да", "да"] }']
    with pytest.raises(ShowError) as refused:
        show_of_toml("\n".join(lines).encode())
    found = [(fault.line, fault.key) for fault in refused.value.faults]
    assert found == [(2, "same-teams"), (5, "same-answers"), (6, "same-answers")]


def test_a_show_that_was_stored_with_twins_still_opens_and_plays():
    twins = {"teams": ["Sales", "Sales"], "questions": [{"text": "?", "options": ["a", "a"]}]}
    party = Party(DAY)
    party.host(party.offer(msgspec.convert(msgspec.to_builtins(show_of({"title": "Ours"})) | twins, WholeShow)))
    party.restart()
    party.host(p.SetTeams(2))
    party.host(p.StartChallenge("question", "key"))
    assert (names(party), party.state.challenge.options) == (["Sales", "Sales"], ["a", "a"])


def test_two_teams_cannot_be_given_one_name():
    party = Party()
    assert party.refusal(HOST, p.SetTeams(2, ["Sales", "SALES"])).error == "same names"
    party.host(p.SetTeams(2, ["Sales", "", "Sales"]))
    party.host(p.SetTeams(3))
    assert names(party) == ["Sales", "Bats", "Ghosts"]


def test_a_name_that_the_host_gave_to_one_team_is_not_left_to_another():
    party = Party()
    party.host(party.offer(show_of({"title": "Ours", "teams": ["Sales", "Support"]})))
    party.host(p.SetTeams(4, ["support", "", "Witches"]))
    assert names(party) == ["support", "Bats", "Witches", "Pumpkins"]
