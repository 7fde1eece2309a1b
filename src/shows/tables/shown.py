"""A workbook's cell as the spreadsheet shows it: `50%` and not 0.5, `x²` and not x2."""

import re
from datetime import date, time, timedelta
from typing import Any

from openpyxl.cell.cell import Cell as StoredCell
from openpyxl.cell.cell import MergedCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.escape import unescape
from xlfmt import format_value

from ...domain.engine.story.problem import Problem
from .cells import Cell, tidy

HIDDEN = Problem("hidden-cell", "this cell is hidden. Show it, or delete it")
_DATE = Problem("date", "this date looks different on each computer. Format the cell as text, and retype it")
_STRUCK = Problem("struck", "some of this is crossed out. Delete it, or take the line off")
_SYMBOLS = Problem("symbol-font", "this is in a font of symbols, which guests lack. Type the characters themselves")
_EMPHASIS = Problem("emphasis", "guests will not see which words are bold, slanted or underlined")

_SHIFTED = {
    "superscript": dict(
        zip(
            "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ",
            strict=True,
        )
    ),
    "subscript": dict(zip("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
}
_SAME_WHEN_SHIFTED = " °®™'*"
_SYMBOL_FONT = re.compile("Symbol$|Wingdings|Webdings")

# A file does not say in which country it was made. These follow the computer's own way to write a date.
_LOCAL_FORMATS = {14, 15, 16, 17, 22, *(set(range(BUILTIN_FORMATS_MAX_SIZE)) - BUILTIN_FORMATS.keys())}
_LOCAL_CODE = re.compile(r"\[\$-(F800|F400|x-sys)", re.IGNORECASE)
_NAMES = re.compile("mmm|ddd", re.IGNORECASE)  # of months and days
_DATE_PUNCTUATION = re.compile(r'("[^"]*"|\\.|\[[^]]*]|\.0)|[.,]')
_ENGLISH = re.compile(r"\[\$-([0-9A-F]{0,2}09|en-\w+)\]", re.IGNORECASE)


def shown(cell: StoredCell | MergedCell) -> Cell:
    value: Any = cell.value
    if value is None:
        return Cell()
    if cell.data_type == "e":
        return Cell(flaw=Problem("error-cell", "this cell shows the error {error}", error=value))
    try:
        parts = value if isinstance(value, CellRichText) else [_formatted(cell, value)]
        runs = [(it.text, it.font) if isinstance(it, TextBlock) else (it, cell.font) for it in parts]
        text = "".join(_in_font(_unescaped(text), font) for text, font in runs)
    except Problem as flaw:
        return Cell(tidy(str(value)), flaw)
    number = value if type(value) in (int, float) else None
    looks = {(bool(font.b), bool(font.i), bool(font.u)) for text, font in runs if text.strip()}
    return Cell(tidy(text), loss=_EMPHASIS if len(looks) > 1 else None, number=number)


def _formatted(cell: StoredCell | MergedCell, value: Any) -> str:
    code = cell.number_format
    is_date = isinstance(value, date | time | timedelta)
    # openpyxl calls a format that it does not know "General", so only the format's number tells.
    if not isinstance(value, str) and cell._style.numFmtId in _LOCAL_FORMATS:  # type: ignore[union-attr]
        raise _DATE
    if is_date and (_LOCAL_CODE.search(code) or (_NAMES.search(code) and not _ENGLISH.search(code))):
        raise _DATE
    if code in ("General", "@") and type(value) is int:
        return str(value)  # a long one would be rounded to fit a narrow column
    if is_date:  # xlfmt takes a bare point or comma for part of a number, and drops it
        code = _DATE_PUNCTUATION.sub(lambda found: found[1] or f"\\{found[0]}", code)
    text = str(format_value(value / timedelta(days=1) if isinstance(value, timedelta) else value, code))
    if str(value).strip() and not text.strip():
        raise HIDDEN
    return text


def _unescaped(text: str) -> str:
    """A workbook may write any character as `_x000D_`, and an emoji as two of those."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _in_font(text: str, font: Any) -> str:
    """`font` is a cell's or a run's, which name their typeface differently."""
    if not text.strip():
        return text
    if font.strike:
        raise _STRUCK
    if _SYMBOL_FONT.match(getattr(font, "rFont", None) or getattr(font, "name", None) or ""):
        raise _SYMBOLS
    if (shifted := _SHIFTED.get(font.vertAlign)) is None:
        return text
    if set(text) - {*shifted, *shifted.values(), *_SAME_WHEN_SHIFTED}:
        english = "'{text}' cannot be shown raised or lowered. Write it another way, such as x^(1/2)"
        raise Problem("shifted", english, text=text)
    return "".join(shifted.get(character, character) for character in text)
