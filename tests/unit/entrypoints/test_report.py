"""The quiz's report, in the panel and in the workbook."""

import io

import pytest
from openpyxl import load_workbook

from hellowin.domain import protocol as p
from hellowin.domain.mechanics.question.wire import GetAnswers, GetReport, Paper
from hellowin.entrypoints.web.routes.results import Results
from hellowin.entrypoints.web.routes.workbook import workbook_of
from hellowin.shows.files import classic
from tests.unit.domain.mechanics.test_quiz import CHOICE, NUMBER, POLL, TEXT, answer, ask, quiz

REPLIES = (
    ({"choice": 2}, {"choice": 2}),
    ({"number": 200}, {"number": 1}),
    ({"choice": 1}, {"choice": 2}),
    ({"text": "GARLIC"}, {"text": "=1+1"}),
)


@pytest.fixture
def room():
    room = quiz(CHOICE, NUMBER, POLL, TEXT, CHOICE | {"text": "Still open"}, guests=("ann", "bob", "cat"))
    for anns, bobs in REPLIES:
        ask(room)
        answer(room, "ann", **anns)
        answer(room, "bob", **bobs)
        room.host(p.RevealChallenge(room.challenge.id))
    ask(room)
    answer(room, "ann", choice=2)
    return room


def workbook(room, words, **options):
    results, answers = Results(room.host(p.GetResults()).players), room.host(GetAnswers(["ann", "bob", "cat"]))
    return load_workbook(io.BytesIO(workbook_of(results, answers, words)), **options)


def test_the_panel_has_the_hardest_first_and_each_guests_answers(room):
    report = room.host(GetReport())
    assert [(it.text, it.solution, it.share) for it in report.questions] == [
        ("Plant?", "garlic", 0.5),
        ("Legs?", "8", 1),
        ("Bones?", 206, None),
    ]
    assert report.papers == [
        Paper("Ann", {1: "8", 2: 200, 4: "GARLIC"}, [1, 2, 4]),
        Paper("Bob", {1: "8", 2: 1, 4: "=1+1"}, [1]),
        Paper("Cat", {}, []),
    ]
    assert room.panel.views["question"]["quiz"]["reported"] == 4


def test_the_workbook_has_the_same_in_the_hosts_language(room):
    book = workbook(room, classic().words_in("ru"))
    assert book.sheetnames == ["Итоги", "Команды", "Отчёт", "Вопросы", "Ответы"]
    assert list(book["Отчёт"].values)[:2] == [
        ("номер", "вопрос", "верный ответ", "ответили", "верно", "доля верных"),
        (4, "Plant?", "garlic", 2, 1, 0.5),
    ]
    assert list(book["Ответы"].values)[1:] == [
        ("Ann", 3, "8", 200, "Cat", "GARLIC"),
        ("Bob", 1, "8", 1, "Bat", "=1+1"),
    ]
    right, wrong = book["Ответы"]["F2"], book["Ответы"]["F3"]
    assert (wrong.data_type, wrong.font.italic, right.font.italic) == ("s", True, False)


def test_odd_text_and_gaps_read_back_in_their_cells():
    odd = " <r>a & b</r>\n"
    room = quiz({"text": odd + "?", "kind": "number", "answer": -1e-7}, CHOICE)
    for reply in ({"number": 1e15}, None):
        ask(room)
        answer(room, "ann" if reply else "bob", **(reply or {"choice": 1}))
        room.host(p.RevealChallenge(room.challenge.id))
    book = workbook(room, {}, read_only=True)
    assert list(book["Report"].values)[2] == (1, odd + "?", -1e-7, 1, 1, None)
    assert list(book["Answers"].values)[1:] == [("Ann", 1, 1e15, None), ("Bob", 0, None, "6")]


def test_a_shows_own_words_cannot_spoil_a_sheets_name(room):
    words = {
        "workbook.standings": "Answers",
        "workbook.teams": "a/b",
        "workbook.report": "X",
        "workbook.questions": "x",
    }
    assert workbook(room, words).sheetnames == ["Standings", "Teams", "X", "Questions", "Answers"]
