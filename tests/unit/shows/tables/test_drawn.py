import io
import zipfile

import pytest
from PIL import Image

from hellowin.shows.faults import ShowError
from hellowin.shows.picture_copies import check_originals, copies_from, stored_copies
from hellowin.shows.tables.questions import read_questions
from tests.support.pictures import colour_of, opened, plain, saved

from .sheets import as_csv, as_workbook

HEADER = ["question", "answer 1", "answer 2", "correct", "picture", "result picture"]
ROWS = [HEADER, ["Who?", "Ann", "Bob", "Ann"], ["And who?", "Ann", "Bob", "Bob"]]
RED, GREEN, BLUE = plain("red"), plain("lime"), plain("blue")


def workbook_with(floating=(), in_cells=()):
    def change(_workbook, sheet):
        sheet.set_default_row(60)
        for cell, data, *offset in floating:
            sheet.insert_image(cell, "", {"image_data": io.BytesIO(data), "y_offset": sum(offset)})
        for cell, data in in_cells:
            sheet.embed_image(cell, "", {"image_data": io.BytesIO(data)})

    return as_workbook(ROWS, change=change)


def pictures_of(data):
    questions, _notes, originals = read_questions(data)
    return [tuple(name and originals[name].file for name in (it.picture, it.result_picture)) for it in questions]


def edited(data, old, new):
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_picture_belongs_to_the_row_that_it_lies_in_whether_it_floats_or_not():
    placed = [("E2", RED), ("F2", GREEN), ("H3", BLUE)]
    assert pictures_of(workbook_with(placed)) == [(RED, GREEN), (BLUE, None)]
    assert pictures_of(workbook_with(in_cells=placed)) == [(RED, GREEN), (BLUE, None)]


def test_a_picture_that_juts_into_the_row_above_or_hangs_over_those_below_keeps_its_row():
    tall = plain("blue", (60, 900))
    assert pictures_of(workbook_with([("E1", RED, 72), ("E3", tall, 5)])) == [(RED, None), (tall, None)]


def test_what_the_host_cropped_away_is_not_shown():
    halves = Image.new("RGB", (100, 40), "blue")
    halves.paste("red", (0, 0, 50, 40))
    data = edited(workbook_with([("E2", saved(halves))]), b"<a:stretch>", b'<a:srcRect l="50000"/><a:stretch>')
    [(name, original)] = read_questions(data).originals.items()
    [sharp] = (it.large for it in copies_from(stored_copies(name, original)).values() if it.large)
    assert (opened(sharp).size, colour_of(sharp)) == ((50, 40), (0, 0, 255))


def test_the_host_is_told_of_pictures_and_links_that_were_left_out():
    notes = read_questions(workbook_with([("B2", GREEN), ("E2", RED), ("E9", BLUE), ("A1", BLUE)])).notes
    assert [(it.row, it.column) for it in notes if it.key == "spare-picture"] == [(2, "B"), (9, "E")]
    (note,) = read_questions(as_csv([HEADER, [*ROWS[1], "ann.png"]])).notes
    assert (note.key, note.row, note.column) == ("picture-link", 2, "E")


def test_a_damaged_picture_is_refused_at_its_cell():
    with pytest.raises(ShowError, match="row 3, column E: it is not a whole"):
        check_originals(read_questions(workbook_with([("E3", RED[:60])])).originals)
