"""The pictures of a workbook, whether they float over a cell or are placed in it.

openpyxl knows only the first kind, and not how it is cropped.
"""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.utils import coordinate_to_tuple
from openpyxl.worksheet.worksheet import Worksheet

from ...domain.engine.story.problem import Problem
from ..faults import ShowError, fault_of
from ..picture_fields import MOST_PICTURES, Frame, Original

MEDIA = "xl/media/"
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_POINT, _CHARACTER = 12_700, 66_675  # a row's and a column's unit, in those of a drawing

Placed = tuple[int, int, Original]  # its row and column, from 1


class Drawings:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._file = cache(archive.read)
        targets = self._targets("xl/workbook.xml")
        sheets = self._xml("xl/workbook.xml").iterfind(".//{*}sheet")
        self._sheets = {it.get("name"): targets[it.get(f"{_RELATION}id")] for it in sheets}

    def on(self, sheet: Worksheet) -> list[Placed]:
        """Raises `ShowError`."""
        path = self._sheets[sheet.title]
        drawings = (it for it in self._targets(path).values() if it.endswith(".xml") and "/drawings/" in it)
        found = [*self._in_cells(path), *(it for drawing in drawings for it in self._floating(drawing, sheet))]
        if len(found) > MOST_PICTURES:
            english = "a show may have at most {limit} pictures"
            raise ShowError(fault_of(Problem("many-pictures", english, limit=MOST_PICTURES)))
        return found

    def _floating(self, drawing: str, sheet: Worksheet) -> Iterator[Placed]:
        def height(row: int) -> float:
            return (sheet.row_dimensions[row].height or sheet.sheet_format.defaultRowHeight or 15) * _POINT

        def width(column: int) -> float:
            own = (it.width for it in sheet.column_dimensions.values() if (it.min or 0) <= column <= (it.max or 0))
            return next(own, 9) * _CHARACTER

        files = self._targets(drawing)
        for anchor in self._xml(drawing).iterfind(".//{*}from/.."):
            for picture in anchor.iterfind(".//{*}pic"):
                file = files.get(_attribute(picture, "blip", f"{_RELATION}embed"))  # a linked one is not in the file
                original = Original(self._file(file) if file else b"", frame=_frame(picture))
                yield _line(anchor, "row", "cy", height), _line(anchor, "col", "cx", width), original

    def _in_cells(self, sheet: str) -> Iterator[Placed]:
        """Excel leads from such a cell to its file through four lists."""
        if not (links := next((it for it in self._archive.namelist() if it.endswith("/richValueRel.xml")), None)):
            return
        metadata, targets = self._xml("xl/metadata.xml"), self._targets(links)
        blocks = [int(it.get("v", 0)) for it in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc")]
        numbers = [int(it.get("i", 0)) for it in metadata.iterfind(".//{*}rvb")]
        values = self._xml("xl/richData/rdrichvalue.xml").findall("{*}rv")
        structures = [[key.get("n") for key in it] for it in self._xml("xl/richData/rdrichvaluestructure.xml")]
        files = [targets[it.get(f"{_RELATION}id")] for it in self._xml(links)]
        for cell in self._xml(sheet).iterfind(".//{*}c[@vm]"):
            value = values[numbers[blocks[int(cell.attrib["vm"]) - 1]]]
            fields = dict(zip(structures[int(value.get("s", 0))], value.iterfind("{*}v"), strict=False))
            if (link := fields.get("_rvRel:LocalImageIdentifier")) is not None:
                yield *coordinate_to_tuple(cell.attrib["r"]), Original(self._file(files[int(link.text or 0)]))

    def _xml(self, path: str) -> Element:
        return fromstring(b"" if path.startswith(MEDIA) else self._archive.read(path))  # which may be far larger

    def _targets(self, path: str) -> dict[str | None, str]:
        """The parts that this one refers to, by their ids."""
        folder, name = posixpath.split(path)
        if (links := f"{folder}/_rels/{name}.rels") not in self._archive.namelist():
            return {}
        targets = {it.get("Id"): posixpath.join("/", folder, it.get("Target", "")) for it in self._xml(links)}
        return {key: posixpath.normpath(target).lstrip("/") for key, target in targets.items()}


def _line(anchor: Element, axis: str, extent: str, size_of: Callable[[int], float]) -> int:
    """The row or column in which a picture begins, or the next if it only juts out of that one."""

    def figure(corner: str, name: str) -> int:
        return int(anchor.findtext(f"{{*}}{corner}/{{*}}{name}") or 0)

    first, offset = figure("from", axis) + 1, figure("from", f"{axis}Off")
    inside, last = size_of(first) - offset, figure("to", axis) + 1
    if anchor.find("{*}to") is None:
        beyond = int(_attribute(anchor, "ext", extent) or 0) - inside
    else:
        beyond = 0 if last == first else figure("to", f"{axis}Off") if last == first + 1 else size_of(first + 1)
    return first + (inside < min(offset, beyond))


def _frame(picture: Element) -> Frame:
    left, top, right, bottom = (max(0, int(_attribute(picture, "srcRect", side) or 0)) / 100_000 for side in "ltrb")
    return Frame(left, top, right, bottom, int(_attribute(picture, "xfrm", "rot") or 0) / 60_000)


def _attribute(parent: Element, tag: str, name: str) -> str | None:
    found = parent.find(f".//{{*}}{tag}")
    return None if found is None else found.get(name)
