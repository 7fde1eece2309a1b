from contextlib import suppress

import msgspec
import pytest

from hellowin.domain import protocol as p
from hellowin.domain.mechanics.question.mechanic import QuestionChallenge
from hellowin.domain.mechanics.question.plan import fit_of
from hellowin.domain.mechanics.question.typed import is_accepted
from hellowin.domain.mechanics.question.wire import GetAnswers, ListQuestions
from hellowin.mechanic import Refused
from hellowin.shows.files import show_of, toml_of
from hellowin.testing import Room

CHOICE = {"text": "Legs?", "options": ["6", "8", "10"], "correct": [2], "explanation": "Count them."}
NUMBER = {"text": "Bones?", "kind": "number", "answer": 206}
ORDER = {"text": "Sort", "kind": "order", "options": ["one", "two", "three", "four"]}
TEXT = {
    "text": "Plant?",
    "kind": "text",
    "words": ["garlic"],
    "translations": {"ru": {"text": "?", "words": ["чеснок"]}},
}
POLL = {"text": "Which?", "options": ["Cat", "Bat"]}


def quiz(*questions, guests=("ann", "bob"), **more):
    acts = [{"name": "quiz"}, {"name": "dawn"}]
    room = Room(guests=guests, show={"based_on": "quiz", "acts": acts, "questions": list(questions), **more})
    press(room)
    return room


def sums(count, **more):
    return [{"text": f"{n} + 1", "options": [str(n + 1), "0"], "correct": [1], **more} for n in range(count)]


def press(room):
    """The large button."""
    room.wait(600)
    offered = room.panel.next
    kind = next(it for it in room.game.catalog.methods if it.__struct_config__.tag == offered.method)
    room.host(msgspec.convert(offered.data, kind))
    return offered.key


def ask(room):
    press(room)
    room.wait_until(lambda: room.now >= room.challenge.starts_at)


def answer(room, guest, **reply):
    return room.call(guest, p.ActInChallenge(room.challenge.id, **reply))


def in_order(room):
    return [room.challenge.options.index(it) + 1 for it in ORDER["options"]]


def test_the_large_button_asks_reveals_and_goes_on_to_the_podium():
    room = quiz(CHOICE, POLL)
    ask(room)
    answer(room, "ann", choice=2)
    room.wait(600)
    told = room.panel.views["question"]["quiz"]
    assert (told["now"]["solution"], told["now"]["names"], told["next"]["text"]) == ("8", ["Bob"], "Which?")
    first = room.challenge.id
    assert press(room) == "reveal"
    room.host(p.RevealChallenge(first))
    assert room.me("ann").points == 20
    room.wait(60_000)
    live = room.challenge.live
    assert (live["place"], live["explanation"], live["leaders"][0]["name"]) == ([1, 2], "Count them.", "Ann")
    ask(room)
    for repeated in (p.NextChallenge(first), p.RevealChallenge(first)):
        room.host(repeated)
    answer(room, "bob", choice=2)
    press(room)
    assert room.challenge.live["chosen"] == [2]
    assert press(room) == "next"
    assert room.state.playing.last
    assert room.state.views["prizes"]["awards"] == [{"for": "rightAnswers", "id": "ann", "name": "Ann", "figure": 1}]


def test_a_question_that_a_script_starts_ends_by_itself_and_starts_no_other():
    room = quiz(CHOICE, POLL)
    room.start("question")
    room.wait(40_000)
    assert room.state.challenge is None


def test_a_pause_holds_the_clock_through_a_restart():
    room = quiz(CHOICE)
    ask(room)
    room.wait(4000)
    left_ms = room.challenge.ends_at - room.now
    room.host(p.Pause(True))
    room.wait(60_000)
    room.restart(away_ms=30_000)
    answer(room, "ann", choice=2)
    room.host(p.Pause(False))
    assert (room.challenge.ends_at - room.now, room.challenge.until) == (left_ms, None)
    press(room)
    assert room.me("ann").points == 18


@pytest.mark.parametrize("guests", [("ann",), ("ann", "bob")])
@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (CHOICE, {"choice": 2}, {"choice": 1}),
        (NUMBER, {"number": 200}, {"number": 0}),
        (ORDER, None, {"order": [1, 2, 3, 4]}),
        (TEXT, {"text": " Чеснок!"}, {"text": "onion"}),
    ],
)
def test_each_kind_keeps_its_secret_and_its_answers_through_restarts(question, right, wrong, guests):
    room = quiz(question, guests=guests)
    ask(room)
    replies = dict(zip(guests, (right or {"order": in_order(room)}, wrong), strict=False))
    for guest, reply in replies.items():
        assert answer(room, guest, **reply).own.keys() == reply.keys()
    assert not answer(room, "ann", **wrong).counted
    room.restart()
    seen = msgspec.json.encode([room.challenge.live, room.state.top, room.me("ann")]).decode()
    assert not any(
        secret in seen for secret in ("206", "garlic", "чеснок", "correct", "Count them", '"right"', '"points":20')
    )
    press(room)
    room.restart()
    room.wait(400)
    assert [room.phone(it)["challenge"]["right"] for it in guests] == [True, False][: len(guests)]
    report = room.host(GetAnswers(list(guests)))
    assert (report.asked[0].answered, report.asked[0].right, report.right["ann"]) == (len(guests), 1, [1])
    assert room.me("ann").points == 20


@pytest.mark.parametrize("question", [CHOICE, NUMBER, ORDER, TEXT])
@pytest.mark.parametrize("reply", [{}, {"choice": 7}, {"order": [1, 1, 2, 3]}, {"text": " "}, {"text": "x" * 61}])
def test_a_bad_answer_is_refused(question, reply):
    room = quiz(question)
    ask(room)
    assert room.refusal("ann", p.ActInChallenge(room.challenge.id, **reply)).error == "bad request"


def test_the_closest_guesses_win_and_a_wild_one_stays_off_the_line():
    guesses = {"ann": 204, "bob": 208, "cat": 190, "dan": 1e12}
    room = quiz(NUMBER, guests=guesses)
    ask(room)
    for guest, number in guesses.items():
        answer(room, guest, number=number)
    press(room)
    line = room.challenge.live["line"]
    assert [room.me(it).points for it in guesses] == [20, 20, 1, 0]
    assert (line["low"], line["high"], sum(count for _, count in line["marks"])) == (190, 208, 4)


def test_shuffled_answers_keep_their_translations_and_their_right_one():
    wording = {"ru": {"text": "?", "options": ["шесть", "восемь", "десять"]}}
    room, places = quiz(*[CHOICE | {"translations": wording}] * 8, shuffle_answers=True), set()
    for _ in range(8):
        ask(room)
        press(room)
        (right,), challenge = room.challenge.live["correct"], room.challenge
        assert (challenge.options[right - 1], challenge.live["translations"]["ru"]["options"][right - 1]) == (
            "8",
            "восемь",
        )
        places.add(right)
    assert len(places) > 1


def test_double_points_let_a_guest_climb():
    room = quiz(CHOICE, CHOICE | {"double": True})
    for guest in "ann", "bob":
        ask(room)
        answer(room, guest, choice=2)
        press(room)
    rows = [(it["name"], it["points"], it["climbed"]) for it in room.challenge.live["leaders"]]
    assert rows == [("Bob", 40, 1), ("Ann", 20, 0)]


def test_the_host_picks_any_question_and_at_prize_time_it_changes_no_score():
    room = quiz(CHOICE, NUMBER)
    room.host(p.StartChallenge("question", "a", wait=True, pick=2))
    press(room)
    assert [it.asked for it in room.host(ListQuestions()).questions] == [False, True]
    assert room.refusal(None, p.StartChallenge("question", "b", pick=3)).error == "bad request"
    press(room)
    press(room)
    press(room)
    room.host(p.StartChallenge("question", "c", wait=True, pick=1))
    room.wait(6000)
    answer(room, "ann", choice=2)
    press(room)
    assert (room.state.playing.last, room.challenge.live["right"], room.me("ann").points) == (True, 1, 0)


@pytest.mark.parametrize(("minutes", "count"), [(15, 11), (5, 9), (None, 4)])
def test_the_autopilot_asks_every_question_and_a_round_in_its_own_act(minutes, count):
    round_ = {"name": "quiz", "share": 0, "mechanics": {"question": {"round": "sums"}}}
    acts = [{"name": "day"}, round_, {"name": "night"}, {"name": "dawn"}]
    room = Room(guests=(), show={"acts": acts, "questions": [*sums(2, round="Sums"), *[POLL] * count]})
    for order in p.SetBots(4), p.SetPace(minutes), p.SetAutopilot(True):
        room.host(order)
    asked, took_ms = {}, 0
    while not room.engine.is_over:
        room.tick(1000)
        took_ms += 1000
        if (run := room.engine.round.run) and run.kind == "question":
            asked[run.id] = room.engine.act.name, room.mechanic(QuestionChallenge).state.current.round_name
    assert len(asked) == count + 2
    assert [it for it in asked.values() if it[0] == "quiz"] == [("quiz", "Sums")] * 2
    assert minutes != 15 or took_ms < 16 * 60_000


def test_it_is_known_beforehand_what_will_not_fit_or_be_asked():
    few, many = (fit_of(show_of({"title": "T", "questions": sums(count)}), 15) for count in (11, 30))
    assert few.needs_ms < few.has_ms == many.has_ms < many.needs_ms
    acts = [{"name": "day", "mechanics": {"question": {"round": "Typo"}}}, {"name": "dawn"}]
    fit = fit_of(show_of({"title": "T", "questions": sums(3), "acts": acts, "challenges": []}), None)
    assert (fit.left_out, fit.empty_rounds) == (3, ["Typo"])


@pytest.mark.parametrize(
    ("word", "right", "wrong"),
    [
        ("garlic", ["Garlic.", "garlicc", "garlik", "I think garlic"], ["onion", "garlic or onion"]),
        ("cat", ["CAT", "a cat", "cat!"], ["car", "cats and dogs"]),
        ("Apollo 11", ["apollo11", "Apolo 11"], ["Apollo 13", "Apollo"]),
        ("Henry VIII", ["henry viii"], ["Henry VII"]),
        ("-3.5", ["−3,5"], ["3.5", "-35"]),
        ("été", ["ete"], ["eta"]),
        ("猫", ["猫"], ["毛", "?"]),
    ],
)
def test_a_typed_answer_is_forgiven_a_slip_but_not_another_answer(word, right, wrong):
    assert [it for it in right + wrong if is_accepted(it, (word,))] == right


@pytest.mark.slow
def test_a_guest_who_only_knows_every_answer_beats_one_who_taps_at_everything():
    room = Room(guests=("ann", "bob"), show=toml_of(show_of({"title": "T", "questions": sums(6)})))

    def counts(guest, command):
        with suppress(Refused):
            return room.call(guest, command)

    for order in p.SetPace(5), p.SetAutopilot(True):
        room.host(order)
    while not room.engine.is_over:
        room.tick(125)
        if not (run := room.engine.round.run):
            state = room.state
            taps = [*(p.Shoot(it.flyer) for it in state.flyers), *(p.Click(it.id) for it in state.elements)]
            any(counts("bob", it) for it in taps)
        elif run.kind != "question":
            counts("bob", p.ActInChallenge(run.id))
        elif room.now > (run.starts_at + run.ends_at) / 2:
            counts("ann", p.ActInChallenge(run.id, 1))
    assert room.me("ann").points > room.me("bob").points > 100


def test_a_challenge_counts_for_those_who_took_part():
    room = Room(guests=("ann", "bob"))
    room.host(p.StartChallenge("tug", "a"))
    room.wait_until(lambda: room.now >= room.challenge.starts_at)
    answer(room, "ann")
    room.host(p.RevealChallenge(room.challenge.id))
    assert [room.me(it).more.get("challenges") for it in ("ann", "bob")] == [1, None]
