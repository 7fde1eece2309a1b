import io
import zipfile
from datetime import date
from random import Random

import pytest

from hellowin.domain.mechanics.question.show import Question
from hellowin.languages.shipped import codes
from hellowin.shows.faults import ShowError
from hellowin.shows.tables.questions import read_questions
from hellowin.shows.tables.template import template_csv, template_xlsx
from tests.unit.shows.tables.sheets import BLOOKET, HEADER, KAHOOT, QUIZIZZ, as_csv, as_workbook, questions_in

PLAIN = ["Who, me?", 'The "best" one', "this; that", "it's 1|2", "=1+1", "42", "3.5", "<b>bold</b>"]
WESTERN = ["Où est le café ?", "Größe der Kürbisse", "¿Qué año?", "“Boo” – 5 €"]
RUSSIAN = ["Сколько ног у паука?", "Летучая мышь", "Ёж", "Да", "Тыква, конечно"]
PHRASES = {"cp1252": WESTERN, "cp1251": RUSSIAN} | dict.fromkeys(
    ["utf-8", "utf-8-sig", "utf-16", "xlsx"], (*WESTERN, *RUSSIAN, "🎃 南瓜")
)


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
        endings = ["\n", "\r\n"] if form.startswith("cp") else ["\n", "\r\n", "\r"]  # only a Mac ends lines with \r
        dialect = {"delimiter": random.choice(",;\t"), "lineterminator": random.choice(endings)}
        data = as_workbook(rows) if form == "xlsx" else as_csv(rows, form, **dialect)
        assert questions_in(data) == questions, f"seed {seed}"


def test_utf_8_is_never_taken_for_another_encoding():
    assert questions_in(as_csv([HEADER, ["Nomo 👨‍🔧 ✅", "x", "y"]]))[0].text == "Nomo 👨‍🔧 ✅"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Kolik nohou má pavouk křižák?"),
        ("cp1253", "Πόσα πόδια έχει η αράχνη;"),
        ("cp1254", "Örümceğin kaç bacağı var?"),
        ("cp1255", "כמה רגליים יש לעכביש?"),
        ("cp1256", "كم عدد أرجل العنكبوت؟"),
        ("cp932", "クモの足は何本ですか"),
        ("gbk", "蜘蛛有几条腿"),
        ("big5", "蜘蛛有幾條腿"),
        ("cp949", "거미 다리는 몇 개인가요?"),
        ("cp866", "Сколько ног у паука?"),
        ("mac_roman", "Größe der Kürbisse?"),
    ],
)
def test_a_csv_file_is_read_in_its_countrys_encoding_and_the_guess_is_named(encoding, text):
    questions, notes, _ = read_questions(as_csv([HEADER, [text, "6", "8"]], encoding))
    assert (questions[0].text, [note.key for note in notes]) == (text, ["guessed"])


def test_a_few_words_decide_the_encoding_of_a_long_english_file():
    rows = [[f"Which of these is the answer to question {number}?", "This one", "That one"] for number in range(90)]
    for encoding, word in [("cp1251", "тыква"), ("cp1252", "Pokémon"), ("cp1252", "£5"), ("ascii", "C+AGEAYg-b")]:
        assert questions_in(as_csv([HEADER, *rows, ["?", "x", word]], encoding))[-1].options[1] == word


def test_kahoots_sheet_imports_as_it_is():
    rows = [[], ["", "Quiz template"], *[[]] * 5, ["", *KAHOOT], [1, "2 + 2", 2, 4, 6, 8, 20, 2], [2], [3]]
    assert questions_in(as_workbook(rows)) == (Question("2 + 2", ("2", "4", "6", "8"), (2,)),)


def test_blookets_sheet_imports_as_it_is():
    rows = [["Blooket\nImport Template"], BLOOKET, [1, "2 + 2", 2, 4, "", "", 300, 2], [2, *[""] * 7]]
    assert read_questions(as_csv(rows)) == ((Question("2 + 2", ("2", "4"), (2,), 300),), [], {})


def test_quizizzs_sheet_imports_as_it_is_and_what_cannot_be_played_is_named():
    rows = [
        ["2 + 2", "Multiple Choice", 5, 3, 2, 1, 4, 5, 30, "https://example.org/sum.png"],
        ["Odd?", "Checkbox", 3, 2, 1, "", "", "1,3", 45],
        ["Cake?", "Poll", "Yes", "No"],
        ["A spider has __ legs", "Fill-in-the-Blank", 8, "eight"],
        ["Draw a bat", "Draw"],
    ]
    questions, notes, _ = read_questions(as_workbook([*QUIZIZZ, *rows]))
    assert [(len(it.options), it.correct, it.seconds) for it in questions] == [
        (5, (5,), 30),
        (3, (1, 3), 45),
        (2, (), 20),
        (0, (), 20),
    ]
    assert [(it.row, it.column) for it in notes if it.row] == [(7, "B"), (3, "J")]
    with pytest.raises(ShowError, match=r"row 3, column H.*needs a right answer"):
        read_questions(as_workbook([*QUIZIZZ, ["?", "Multiple Choice", "x", "y"]]))


def test_a_second_table_may_have_its_columns_in_another_order_and_six_answers():
    header = ["correct", "question", *(f"option {letter}" for letter in "abcdef")]
    questions = questions_in(as_csv([HEADER, ["One", "x", "y", "", "", "", 1], header, [6, "Two", *"uvwxyz"]]))
    assert questions[1] == Question("Two", tuple("uvwxyz"), (6,))


def test_both_templates_import_as_they_are():
    assert [it.correct for it in questions_in(template_csv())] == [(2,), (1, 3), (), (), (), ()]
    assert questions_in(template_xlsx()) == questions_in(template_csv())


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
        (["?", "x", "y", "x", "", "20", "1"], "D"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named_by_row_and_column(row, column):
    with pytest.raises(ShowError) as error:
        questions_in(as_workbook([["Title"], HEADER, row, ["?", "x", "y"], row]))
    assert [(it.row, it.column) for it in error.value.faults] == [(3, column), (5, column)]


def merged_to_the_end():
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_workbook([HEADER]))) as whole, zipfile.ZipFile(file, "w") as archive:
        merge = b'</sheetData><mergeCells><mergeCell ref="A3:XFD1048576"/></mergeCells>'
        for name in whole.namelist():
            archive.writestr(name, whole.read(name).replace(b"</sheetData>", merge))
    return file.getvalue()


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
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "Save it again as .xlsx"),
        (merged_to_the_end, "cells in use"),
        (lambda: as_csv([HEADER]) + b'"Thriller" is by whom?,x,y', "line 2: its quotes"),
        (lambda: as_csv([[*HEADER, "answer 5", "answer 6", "answer 7"], [*"?abcd", 20, 1, *"efg"]]), "J.*at most 6"),
        (lambda: b"", "no row has the headings"),
    ],
)
def test_a_file_past_a_limit_or_without_a_table_is_refused(make, says):
    with pytest.raises(ShowError, match=says):
        questions_in(make())


@pytest.mark.parametrize("template", [template_csv, template_xlsx])
@pytest.mark.parametrize("language", codes()[1:])
def test_a_template_in_another_language_reads_as_the_english_one_does(template, language):
    def rules(question):
        return question.kind, question.correct, question.seconds, question.double, bool(question.explanation)

    english, other = (questions_in(template(code)) for code in ("en", language))
    assert other[0].text != english[0].text
    assert list(map(rules, other)) == list(map(rules, english))
