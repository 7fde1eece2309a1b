import pytest

from hellowin.domain.mechanics.question.show import Question
from hellowin.shows.faults import ShowError

from .sheets import BLOOKET, QUIZIZZ, as_csv, as_workbook, questions_in

HEADER = ["Round", "Question", "Type", "Answer 1", "Answer 2", "Answer 3", "Correct", "Explanation", "Double points"]


def question(*cells):
    (found,) = questions_in(as_csv([HEADER, ["", "Q?", *cells]]))
    return found


def test_a_row_has_its_round_its_explanation_and_its_line_breaks():
    row = ["Bones", "Two\r\nlines?", "", "a", "b", "", "B", "Because\n  so.", "Yes"]
    expected = Question("Two\nlines?", ("a", "b"), (2,), explanation="Because\nso.", round="Bones", double=True)
    assert questions_in(as_csv([HEADER, row])) == (expected,)


@pytest.mark.parametrize(
    ("text", "number"),
    [("206", 206), ("−4,5", -4.5), ("0.125", 0.125), ("1 234", 1234), ("1,234,567", 1234567), ("1.234,5", 1234.5)],
)
def test_a_number_is_read_as_people_write_it_in_either_column(text, number):
    assert question("Number", "", "", "", text).answer == question("closest number", text).answer == number


def test_a_workbook_knows_which_number_a_cell_holds():
    def change(workbook, sheet):
        sheet.write(2, 6, 3142, workbook.add_format({"num_format": "#,##0"}))

    rows = [HEADER, ["", "Pi?", "number", "", "", "", 3.142], ["", "Many?", "number"]]
    assert [it.answer for it in questions_in(as_workbook(rows, change=change))] == [3.142, 3142]


def test_an_order_and_a_typed_answer():
    assert question("order", "a", "b", "c") == Question("Q?", ("a", "b", "c"), kind="order")
    assert question("text", "broom", "besom").words == ("broom", "besom")
    assert question("Type answer", "", "", "", "2").words == ("2",)


def test_a_sheet_of_only_numbers_and_words_needs_no_answer_columns():
    rows = [["question", "type", "correct"], ["Bones?", "number", "206"], ["Flies on?", "text", "broom"]]
    assert [(it.answer, it.words) for it in questions_in(as_csv(rows))] == [(206, ()), (None, ("broom",))]


def test_the_typed_answers_of_blooket_and_quizizz():
    blooket = [
        [*BLOOKET, "Typing Answer\n(Optional)"],
        ["1", "Who?", "Vlad", "Dracula", "Bob", "", "20", "1,2", "typing"],
    ]
    quizizz = [*QUIZIZZ, ["Who?", "Fill-in-the-Blank", "Vlad", "Dracula", "", "", "", "", "20"]]
    expected = (Question("Who?", kind="text", words=("Vlad", "Dracula")),)
    assert questions_in(as_csv(blooket)) == questions_in(as_workbook(quizizz)) == expected


@pytest.mark.parametrize(
    ("cells", "column", "says"),
    [
        (["oder", "a", "b"], "C", "one of choice, number, order, text"),
        (["order", "a", "b", "", "2,1"], "G", "leave `correct` empty"),
        (["number", "", "", "", "1,234"], "G", "two ways"),
        (["number", "5 kg"], "D", "not a plain number"),
        (["number", "5", "6"], "E", "only one right number"),
        (["number", "9" * 400], "D", "at most"),
        (["number"], "G", "needs a right answer"),
        (["text", "a", "b", "", "2"], "G", "not under both"),
        (["text", "a", "b" * 41], "E", "at most 40"),
        (["", "a", "b", "", "1", "x" * 301], "H", "at most 300"),
        (["", "a", "b", "", "1", "", "perhaps"], "I", "write yes"),
    ],
    ids=range(11),
)
def test_a_row_that_could_be_misread_is_refused_at_its_cell(cells, column, says):
    with pytest.raises(ShowError, match=f"row 2, column {column}: .*{says}"):
        question(*cells)
