"""Reading a show: one that ships, a file on disk with files of words beside it, or one that a host uploads."""

import base64
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from ..domain.engine.story.problem import Problem
from ..domain.engine.story.show import Show
from ..domain.whole_show import WholeShow
from ..languages.shipped import ENGLISH
from .document import Document, from_document, to_document
from .faults import ShowError, ShowFault, fault_at, fault_of
from .picture_fields import (
    FILE_NAME,
    MOST_PICTURES,
    MOST_UPLOAD_BYTES,
    Originals,
    from_base64,
    pictures_of,
    take_originals,
)
from .tables import Reading
from .text import decoded
from .translations import translated
from .words import WordedShow, flat, reworded, worded

if TYPE_CHECKING:
    from .tables.questions import Imported

DEFAULT_SHOW = "classic"
SHIPPED = Path(__file__).parent
MOST_FILE_BYTES = 3_000_000  # apart from its pictures

_BASE64 = r"[A-Za-z0-9+/]{400,}"


class Upload(NamedTuple):
    """A show, and those of its pictures that came with it."""

    show: Show
    originals: Originals


def shipped_shows() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/show.toml"))


def read_show(name: str = DEFAULT_SHOW, kind: type[Show] = WholeShow) -> WordedShow:
    """A shipped show by its name, or any show by the path of its file or folder. Raises `ShowError`.

    Here and below, `kind` is the `show` of a catalog, which has the fields of its plug-ins too.
    """
    return read_with_pictures(name, kind)[0]


def read_with_pictures(name: str, kind: type[Show] = WholeShow) -> tuple[WordedShow, Originals]:
    if name in shipped_shows():
        show, words = _shipped(name)
        return WordedShow(kind(**asdict(show)), words), {}
    path = Path(name).expanduser()
    path = path / "show.toml" if path.is_dir() else path
    if not path.is_file():
        problem = f"there is no file {path.absolute()}, and the shows that ship are: {', '.join(shipped_shows())}"
        raise ShowError(ShowFault(problem))
    text = _text(path.read_bytes())
    with _naming_lines(text):
        document = _with_neighbours(_parse(text), path)
        originals = take_originals(document, kind, path.parent)
        return with_words(show_of(document, kind)), originals


def classic() -> WordedShow:
    return _shipped(DEFAULT_SHOW)


def show_of_toml(data: bytes, kind: type[Show] = WholeShow) -> Show:
    return upload_of_toml(data, kind).show


def upload_of_toml(data: bytes, kind: type[Show] = WholeShow) -> Upload:
    """An uploaded file, which can name no other."""
    text = _text(data)
    with _naming_lines(text):
        return _upload_of(_parse(text), kind)


def upload_of_json(data: bytes, kind: type[Show] = WholeShow) -> Upload:
    _check_size(data)
    try:
        return _upload_of(msgspec.json.decode(data, type=Document), kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ShowError(ShowFault(f"this is not a JSON object: {error}")) from None


def _upload_of(document: Document, kind: type[Show]) -> Upload:
    originals = take_originals(document, kind)
    return Upload(storable(show_of(document, kind)), originals)


def questions_of_table(data: bytes, correct: Reading | None = None) -> "Imported":
    from .tables.questions import read_questions  # its readers are slow to import

    return read_questions(data, correct)


def storable(show: Show) -> Show:
    """The show, if its download could be uploaded again. That file can be larger than the one that it came from."""
    try:
        data = toml_of(show).encode()
    except (ValueError, TypeError, RecursionError) as error:  # JSON has values that TOML lacks, such as null
        raise ShowError(fault_of(Problem("unfit", "{detail}", detail=error))) from None
    if len(data) > MOST_FILE_BYTES:
        english = "the show's file would have over {limit} MB. Take out some words, questions or the logo"
        raise ShowError(fault_of(Problem("show-size", english, limit=MOST_FILE_BYTES // 1_000_000)))
    return show


def show_of(document: Document, kind: type[Show] = WholeShow) -> Show:
    based_on = document.get("based_on") or DEFAULT_SHOW
    if based_on not in shipped_shows():
        raise ShowError(
            fault_at(("based_on",), Problem("one-of", "it must be one of {names}", names=", ".join(shipped_shows())))
        )
    show = from_document(document | {"logo": None}, _shipped(based_on).show, kind)
    if len(pictures_of(show)) > MOST_PICTURES:
        english = "a show may have at most {limit} pictures"
        raise ShowError(fault_of(Problem("many-pictures", english, limit=MOST_PICTURES)))
    if not document.get("logo"):
        return show
    from .logo import bitmap  # Pillow is slow to import

    return replace(show, logo=bitmap(from_base64(str(document["logo"]), ("logo",))))


def document_of(show: Show) -> Document:
    return to_document(show, _shipped(show.based_on).show)


def toml_of(show: Show) -> str:
    from .toml_text import to_toml  # tomlkit is slow to import

    return to_toml(document_of(show), type(show))


def with_words(show: Show) -> WordedShow:
    return worded(show, _shipped(show.based_on))


def english_document(name: str) -> Document:
    """A shipped show as its folder has it."""
    path = SHIPPED / name / "show.toml"
    return _with_neighbours(_parse(path.read_text("utf-8")), path)


@cache
def _shipped(name: str) -> WordedShow:
    """Its words stay out of the `Show`, so a host's show that is based on it gets any that a later version adds."""
    usual = None if name == DEFAULT_SHOW else classic()
    show = from_document(translated(english_document(name), name), usual and usual.show, WholeShow)
    words = {language: (usual.words.get(language, {}) if usual else {}) | it for language, it in show.words.items()}
    words[ENGLISH] = reworded(words[ENGLISH], show, usual and usual.show)
    return WordedShow(replace(show, based_on=name, words={}), words)


def _with_neighbours(document: Document, path: Path) -> Document:
    """With the files that stand beside it: one of words for each language, and a logo that it names."""
    words = document.setdefault("words", {})
    for file in sorted(set(path.parent.glob("[a-z][a-z].toml")) - {path}):
        try:
            phrases = flat(_parse(_text(file.read_bytes())))
        except ShowError as error:
            raise ShowError(ShowFault(str(error), file.name)) from None
        if isinstance(words, dict) and isinstance(own := words.get(file.stem, {}), dict):
            words[file.stem] = phrases | flat(own)
    if FILE_NAME.fullmatch(logo := str(document.get("logo"))):
        if not (path.parent / logo).is_file():
            raise ShowError(ShowFault(f"there is no file {path.parent / logo}", "logo", "logo"))
        document["logo"] = base64.b64encode((path.parent / logo).read_bytes()).decode()
    return document


def _text(data: bytes) -> str:
    _check_size(data)
    return decoded(data).text


def _check_size(data: bytes) -> None:
    if len(data) > MOST_UPLOAD_BYTES or len(re.sub(_BASE64.encode(), b"", data)) > MOST_FILE_BYTES:
        limit = MOST_UPLOAD_BYTES if len(data) > MOST_UPLOAD_BYTES else MOST_FILE_BYTES
        problem = Problem("file-size", "a show's file may have at most {limit} MB", limit=limit // 1_000_000)
        raise ShowError(fault_of(problem))


def _parse(text: str) -> Document:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ShowError(fault_of(Problem("brackets", "it has too many brackets within brackets"))) from None
    except ValueError as error:
        said, _, place = str(error).removesuffix(")").partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(text.splitlines())
        raise ShowError(fault_of(Problem("not-toml", "this is not TOML: {detail}", detail=said), place, line)) from None


@contextmanager
def _naming_lines(text: str) -> Iterator[None]:
    try:
        yield
    except ShowError as error:
        from .toml_text import line_of  # only a fault needs a second parser

        short = re.sub(_BASE64, "", text)  # pictures would make it slow
        for fault in error.faults:
            if fault.field and (line := line_of(short, fault.field)):
                fault.line, fault.place = line, f"line {line}, {fault.place}"
        raise ShowError(*sorted(error.faults, key=lambda fault: fault.line or 0)) from None
