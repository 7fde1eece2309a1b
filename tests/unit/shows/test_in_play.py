import io

import msgspec
import pytest
from openpyxl import load_workbook

from hellowin.domain import protocol as p
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.mechanics.question.show import Question
from hellowin.domain.mechanics.question.wire import GetAnswers
from hellowin.entrypoints.web.routes.results import Results
from hellowin.entrypoints.web.routes.workbook import workbook_of
from hellowin.shows.files import show_of
from tests.unit.domain.party import DAY, HOST, Party

SPIDER = Question("Legs of a spider?", ("six", "=8"), (2,), 10)
LATER = Question("A later question", ("yes", "no"))
OWN = show_of(
    {
        "title": "Ours",
        "riddle": {"text": "Orange?", "words": ["marigold"]},
        "wifi": {"name": "Guests", "password": "hunter22"},
        "questions": msgspec.to_builtins([SPIDER, LATER]),
        "acts": [{"name": "boss"}, {"name": "dawn"}],
    }
)


def shown(party):
    return snapshot_of(party.room)


def public(party):
    return msgspec.json.encode([shown(party), party.events, party.personal]).decode()


def ask(party, key="first", **typed):
    party.host(p.StartChallenge("question", key, **typed))
    party.wait_until(lambda: party.room.now >= shown(party).challenge.starts_at)
    return shown(party).challenge.id


def result(party):
    party.wait_until(lambda: shown(party).challenge.until)
    return shown(party).challenge.live


@pytest.fixture
def party():
    party = Party(DAY, players=("ann", "bob", "cy"))
    party.host(party.offer(OWN))
    return party


def test_looks_apply_at_once_and_acts_with_the_next_round_even_across_a_restart(party):
    party.restart()
    state = shown(party)
    assert (state.views["show"]["title"], state.views["show"]["actsWait"], state.playing.name) == ("Ours", True, "day")
    party.host(p.Reset(state.round))
    assert (shown(party).acts, shown(party).views["show"]["actsWait"]) == (["boss", "dawn"], False)
    assert party.call("ann", p.SayWord("marigold")).correct


@pytest.mark.parametrize("based_on", ["classic", "family"])
def test_new_words_leave_no_acts_waiting_for_the_next_round(based_on):
    party = Party()
    party.host(party.offer(show_of({"title": "Ours", "based_on": based_on})))
    party.host(p.Reset(party.state.round))
    worded = show_of({"title": "Ours", "based_on": based_on, "welcome": "Hello!", "closing": "Pizza is here."})
    assert party.host(party.offer(worded)).acts_wait is False


def test_a_jump_past_the_end_of_a_new_shorter_show_lands_on_its_ending(party):
    party.host(p.Jump(party.room.round.number, 3))
    assert shown(party).playing.name == "dawn"


def test_the_show_outlives_a_wipe(party):
    party.host(p.Wipe(party.room.round.number))
    party.restart()
    assert party.room.show == OWN


def test_a_save_over_an_older_revision_is_refused_unless_it_is_the_same_save_again(party):
    assert party.host(party.offer(OWN, over=0)) == party.host(p.GetShow())
    assert party.refusal(HOST, party.offer(show_of({"title": "Other tab"}), over=0)).error == "show changed"
    assert party.host(p.SetShow(p.SERVERS_SHOW)).revision == 0
    assert shown(party).views["show"]["title"] == "Hellowin"


def test_nothing_public_tells_an_answer_or_a_secret_before_its_time(party):
    challenge = ask(party)
    party.call("ann", p.ActInChallenge(challenge, 2))
    party.wait(1000)
    assert SPIDER.text in public(party)
    assert [it for it in ("correct", "counts", LATER.text, "marigold", "hunter22") if it in public(party)] == []
    assert party.room.scores["ann"].points == 0


def test_the_first_answer_stands_and_a_quicker_one_earns_more_even_across_a_restart(party):
    party.host(p.SetTeams(2))
    challenge = ask(party)
    party.call("ann", p.ActInChallenge(challenge, 2))
    party.call("cy", p.ActInChallenge(challenge, 1))
    party.host(party.offer(msgspec.structs.replace(OWN, questions=(LATER,))))
    party.restart()
    assert party.call("cy", p.ActInChallenge(challenge, 2)) == p.Acted(False, {"choice": 1})
    party.wait(5000)
    party.call("bob", p.ActInChallenge(challenge, 2))
    live = result(party)
    assert (live["counts"], live["correct"]) == ([1, 2], [2])
    assert live["teams"] == [{"answered": 2, "right": 1}, {"answered": 1, "right": 1}]
    assert [party.room.scores[it].points for it in ("ann", "bob", "cy")] == [500, 375, 0]
    assert party.room.round.boons["question"] > 0


def test_questions_come_in_order_once_a_round_and_one_may_be_typed_on_the_spot(party):
    texts = []
    for key, typed in enumerate([{}, {"text": "Cake?", "options": ["now", "later"]}, {}]):
        challenge = ask(party, str(key), **typed)
        texts.append(shown(party).challenge.text)
        party.host(p.SkipChallenge(challenge))
    assert texts == [SPIDER.text, "Cake?", LATER.text]
    assert party.refusal(HOST, p.StartChallenge("question", "more")).error == "no questions"
    assert party.refusal(HOST, p.StartChallenge("question", "bad", "?", ["a", "b"], [3])).error == "bad request"


def test_the_workbook_has_standings_teams_and_answers_as_text(party):
    party.host(p.SetTeams(2, ["=A1", "007"]))
    party.call("ann", p.ActInChallenge(ask(party), 2))
    result(party)
    standings, answers = party.call(HOST, p.GetResults()).players, party.call(HOST, GetAnswers(["ann"]))
    file = io.BytesIO(workbook_of(Results(standings, shown(party).teams), answers, {}))
    rows = {
        it.title: [["" if cell is None else cell for cell in row] for row in it.values]
        for it in load_workbook(file, data_only=True)
    }
    assert rows["Standings"][1] == [1, "Ann", 500, *[0] * 6, "ann", "=A1", ""]
    assert [row[0] for row in rows["Teams"]] == ["team", "=A1", "007"]
    assert rows["Questions"][2] == [1, SPIDER.text, "=8", "yes", 1]
    assert rows["Answers"][1:] == [["Ann", 1, "=8"]]


def test_a_jump_finds_its_act_by_name_in_a_show_that_begins_with_the_round(party):
    party.host(p.Jump(party.state.round, 4, 6))
    assert party.state.playing.name == "boss"


def test_fresh_scores_leave_the_earlier_answers_out_of_the_export(party):
    ask(party)
    party.call("ann", p.ActInChallenge(party.state.challenge.id, 1))
    result(party)
    assert party.host(GetAnswers(["ann"])).asked
    party.host(p.Reset(party.state.round, fresh=True))
    assert msgspec.structs.astuple(party.host(GetAnswers(["ann"]))) == ([], {}, {})


def with_questions(party, *questions):
    party.host(party.offer(show_of({"title": "Ours", "questions": msgspec.to_builtins(questions)})))


def ask_and_end(party, key):
    challenge = ask(party, key)
    result(party)
    text = shown(party).challenge.text
    party.host(p.SkipChallenge(challenge))
    return text


def test_a_question_whose_typo_is_mended_is_not_asked_again(party):
    with_questions(party, msgspec.structs.replace(SPIDER, text="Lges of a spider?"), LATER)
    assert ask_and_end(party, "first") == "Lges of a spider?"
    with_questions(party, SPIDER, LATER)
    party.restart()
    assert ask_and_end(party, "second") == LATER.text


def test_two_questions_that_read_alike_are_both_asked(party):
    with_questions(party, SPIDER, SPIDER, LATER)
    assert [ask_and_end(party, key) for key in "abc"] == [SPIDER.text, SPIDER.text, LATER.text]


def test_a_question_that_is_called_off_counts_neither_in_the_points_nor_in_the_export(party):
    challenge = ask(party)
    party.call("ann", p.ActInChallenge(challenge, 2))
    party.host(p.SkipChallenge(challenge))
    answers = party.call(None, GetAnswers(["ann"]))
    assert (answers.asked, answers.given, answers.right, party.room.scores["ann"].points) == ([], {}, {}, 0)
