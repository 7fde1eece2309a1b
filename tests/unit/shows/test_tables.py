import csv
import io
import zipfile
from datetime import date
from random import Random

import pytest
from xlsxwriter import Workbook

from hellowin.domain.mechanics.question.show import Question
from hellowin.shows.faults import ShowError
from hellowin.shows.tables.questions import read_questions
from hellowin.shows.tables.template import template_csv, template_xlsx

HEADER = ["question", "answer 1", "answer 2", "answer 3", "answer 4", "time limit", "correct"]
KAHOOT = [
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]
PLAIN = ["Who, me?", 'The "best" one', "this; that", "it's 1|2", "=1+1", "42", "3.5", "<b>bold</b>"]
WESTERN = ["Où est le café ?", "Größe der Kürbisse", "¿Qué año?", "“Boo” – 5 €"]
RUSSIAN = ["Сколько ног у паука?", "Летучая мышь", "Ёж", "Да", "Тыква, конечно"]
PHRASES = {"cp1252": WESTERN, "cp1251": RUSSIAN} | dict.fromkeys(
    ["utf-8", "utf-8-sig", "utf-16", "xlsx"], (*WESTERN, *RUSSIAN, "🎃 南瓜")
)


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows, *more_cells):
    file = io.BytesIO()
    options = {"strings_to_numbers": True, "strings_to_formulas": False, "default_date_format": "d-mmm"}
    with Workbook(file, options | {"in_memory": True}) as workbook:
        workbook.add_worksheet("Notes").write(0, 0, "The questions are on the next sheet")
        sheet = workbook.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for cell in more_cells:
            sheet.write(*cell)
    return file.getvalue()


def random_question(random, phrases):
    options = tuple(random.sample([*PLAIN, *phrases], random.randint(2, 4)))
    correct = tuple(sorted(random.sample(range(1, len(options) + 1), random.randint(0, 2))))
    return Question(random.choice(phrases[:2]), options, correct, random.choice([5, 20, 240]))


def as_people_write(random, questions):
    case, marks = random.choice([str, str.upper, str.title]), random.choice(["1234", "ABCD", "abcd"])
    above = random.choice([[], [["Our quiz, part 1; draft"], []], [["Question time"], *[["", "A note."]] * 6]])
    rows = [[case(heading) for heading in random.choice([HEADER, KAHOOT])]]
    for it in questions:
        correct = random.choice([",", ", ", ";", " "]).join(marks[number - 1] for number in it.correct)
        rows.append([it.text, *[*it.options, "", ""][:4], str(it.seconds), correct])
        rows += [[""] * 7] * random.choice([0, 0, 0, 2])
    return above + ([[str(number or ""), *row] for number, row in enumerate(rows)] if random.random() < 0.5 else rows)


@pytest.mark.parametrize("form", PHRASES)
def test_a_table_gives_the_same_questions_however_it_was_saved(form):
    for seed in range(40):
        random = Random(seed)
        questions = tuple(random_question(random, PHRASES[form]) for _ in range(random.randint(1, 12)))
        rows = as_people_write(random, questions)
        dialect = {"delimiter": random.choice(",;\t"), "lineterminator": random.choice(["\n", "\r\n", "\r"])}
        data = as_workbook(rows) if form == "xlsx" else as_csv(rows, form, **dialect)
        assert read_questions(data) == questions, f"seed {seed}"


def test_utf_8_is_never_taken_for_another_encoding():
    assert read_questions(as_csv([HEADER, ["Nomo 👨‍🔧 ✅", "x", "y"]]))[0].text == "Nomo 👨‍🔧 ✅"


def test_both_templates_import_as_they_are():
    assert [it.correct for it in read_questions(template_csv())] == [(2,), (1, 3), ()]
    assert read_questions(template_xlsx()) == read_questions(template_csv())


@pytest.mark.parametrize(
    ("row", "correct"),
    [
        (["?", "a cat", "", "a bat", "", "", "3"], (2,)),
        (["?", "a cat", "a bat", "", "", "", "A Bat"], (2,)),
        (["?", "2", "1", "", "", "", "2"], (2,)),
        (["?", "x", "y", "z", "", "20 s", 1.3], (1, 3)),
    ],
    ids=["a gap", "its text", "a number is a column", "1,3 where the comma is decimal"],
)
def test_the_right_answer_is_the_one_that_the_host_meant(row, correct):
    assert read_questions(as_workbook([HEADER, row]))[0].correct == correct


@pytest.mark.parametrize(
    ("row", "column"),
    [
        (["", "x", "y", "", "", "20", "1"], "A"),
        (["?", "x", "", "", "", "20", "1"], "C"),
        (["?", "x", "y" * 101, "", "", "20", "1"], "C"),
        (["?", date(2026, 1, 2), "y", "", "", "20", "1"], "B"),
        (["?", "x", "y", "", "", "soon", "1"], "F"),
        (["?", "x", "y", "", "", "1000", "1"], "F"),
        (["?", "x", "y", "", "", "20", "3"], "G"),
        (["?", "x", "y", "", "", "20", "0"], "G"),
        (["?", "B", "A", "", "", "20", "B"], "G"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named_by_row_and_column(row, column):
    with pytest.raises(ShowError) as error:
        read_questions(as_workbook([["Title"], HEADER, row, ["?", "x", "y"], row]))
    assert [(it.row, it.column) for it in error.value.faults] == [(3, column), (5, column)]


def swollen():
    file = io.BytesIO(as_workbook([HEADER]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * 10_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: b"x" * 1_000_001, "1 MB"),
        (swollen, "unpack"),
        (lambda: as_workbook([HEADER], (1_000_000, 16_000, "far")), "first 2000 rows"),
        (lambda: as_csv([HEADER, *[["?", "x", "y"]] * 101]), "row 102.*100 questions"),
        (lambda: as_workbook([HEADER])[:-50], "not a whole"),
        (lambda: as_csv([HEADER]), "no questions"),
        (lambda: as_csv([[*HEADER[:6], "corect"], ["?", "x", "y"]]), "`correct` is missing"),
        (lambda: as_csv([HEADER, ["Who", " me?", "x", "y", "", "", "20", "1"]]), "row 2, column H"),
        (lambda: b"\x89PNG\0\0\0\0\r\n", "not a text file"),
        (lambda: b"", "no row has the headings"),
    ],
)
def test_a_file_past_a_limit_or_without_a_table_is_refused(make, says):
    with pytest.raises(ShowError, match=says):
        read_questions(make())


@pytest.mark.parametrize("template", [template_csv, template_xlsx])
def test_the_russian_template_reads_as_the_english_one_does(template):
    english, russian = (read_questions(template(language)) for language in ("en", "ru"))
    assert russian[0].text == "Сколько ног у паука?"
    assert [(it.correct, it.seconds) for it in russian] == [(it.correct, it.seconds) for it in english]
