import io

import openpyxl
import pytest

from hellowin.shows.faults import ShowError
from hellowin.shows.tables.questions import read_questions
from tests.unit.shows.tables.sheets import HEADER, as_workbook, questions_in

ROW = ["Which?", "x", "y", "z", "", 20, 1]
HALLOWEEN = 46326  # 31 October 2026, as a spreadsheet counts days


def changed(change, rows=(ROW,)):
    return as_workbook([HEADER, *rows], change=change)


def written(value, cell="D2", **look):
    return changed(lambda book, sheet: sheet.write(cell, value, book.add_format(look)))


def in_runs(plain, other, **look):
    return changed(lambda book, sheet: sheet.write_rich_string("D2", plain, book.add_format(look), other))


def with_formula(result, cell="D2"):
    return changed(lambda _book, sheet: sheet.write_formula(cell, "=A9", None, result))


def formula_never_worked_out():
    book = openpyxl.load_workbook(io.BytesIO(with_formula(7)))
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "seen"),
    [
        (0.5, "0%", "50%"),
        (2.5, "$0.00", "$2.50"),
        (7, "000", "007"),
        (1 / 3, "# ?/?", "1/3"),
        (-1234.5, "#,##0.00;(#,##0.00)", "(1,234.50)"),
        (3, '0" kg"', "3 kg"),
        (0.1 + 0.2, "General", "0.3"),
        (9780306406157, "General", "9780306406157"),
        (True, "General", "TRUE"),
        (HALLOWEEN, "dd.mm.yyyy", "31.10.2026"),
        (HALLOWEEN, "[$-409]mmmm d", "October 31"),
        (0.4375, "h:mm", "10:30"),
        (1.5, "[h]:mm", "36:00"),
        ("two\r\nlines", "@", "two\nlines"),
    ],
)
def test_a_cell_arrives_as_the_host_saw_it(value, code, seen):
    assert questions_in(written(value, num_format=code))[0].options[2] == seen


@pytest.mark.parametrize(
    ("make", "seen"),
    [
        (lambda: in_runs("10", "-3", font_script=1), "10⁻³"),
        (lambda: in_runs("CO", "2", font_script=2), "CO₂"),
        (lambda: in_runs("31", "st", font_script=1), "31ˢᵗ"),
        (lambda: with_formula(7), "7"),
    ],
)
def test_raised_and_lowered_text_and_a_formulas_result_arrive(make, seen):
    assert questions_in(make())[0].options[2] == seen


@pytest.mark.parametrize(
    ("make", "column", "key"),
    [
        (lambda: with_formula("#DIV/0!"), "D", "error-cell"),
        (lambda: with_formula("#N/A", "G2"), "G", "error-cell"),
        (lambda: with_formula(0), "D", "no-result"),
        (formula_never_worked_out, "D", "no-result"),
        (lambda: written(HALLOWEEN, num_format=14), "D", "date"),
        (lambda: written(HALLOWEEN, "G2", num_format=16), "G", "date"),
        (lambda: written(HALLOWEEN, num_format="[$-419]d mmmm"), "D", "date"),
        (lambda: written(5, num_format=";;;"), "D", "hidden-cell"),
        (lambda: changed(lambda _book, sheet: sheet.set_column("D:F", options={"hidden": True})), "D", "hidden-cell"),
        (lambda: in_runs("now ", "then", font_strikeout=True), "D", "struck"),
        (lambda: in_runs("2", "p", font_name="Symbol"), "D", "symbol-font"),
        (lambda: in_runs("x", "1/2", font_script=1), "D", "shifted"),
    ],
)
def test_a_cell_that_cannot_arrive_as_it_was_seen_is_named(make, column, key):
    with pytest.raises(ShowError) as refused:
        read_questions(make())
    fault = refused.value.faults[0]
    assert (fault.place, fault.key) == (f"sheet 'Quiz', row 2, column {column}", key)


def test_every_visible_sheet_is_read_and_the_host_is_told_what_was_left_out():
    def change(book, sheet):
        sheet.set_row(2, options={"hidden": True})
        sheet.write_rich_string("B2", "is ", book.add_format({"underline": True}), "not")
        sheet.write_column("H1", ["Answr 5", "w"])
        for name in ("Last year", "Round 2"):
            more = book.add_worksheet(name)
            more.write_row(0, 0, HEADER)
            more.write_row(1, 0, [name, *ROW[1:]])
        book.get_worksheet_by_name("Last year").hide()

    questions, notes, _ = read_questions(changed(change, [ROW, ["Too hard", *ROW[1:]]]))
    assert [it.text for it in questions] == ["Which?", "Round 2"]
    assert [it.key for it in notes] == ["other-sheet", "hidden-sheet", "hidden-row", "other-column", "emphasis"]


def test_a_cell_that_is_merged_down_over_several_questions_belongs_to_each():
    data = changed(lambda _book, sheet: sheet.merge_range("G2:G4", 2), [ROW[:6], ROW[:6]])
    assert [it.correct for it in questions_in(data)] == [(2,), (2,)]
