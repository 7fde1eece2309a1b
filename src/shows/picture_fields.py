"""The pictures in a show's fields. A show names them, while its file has each as base64 or as a file beside it."""

import base64
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from ..domain.engine.story.picture import NAME, Picture, name_of
from ..domain.engine.story.problem import Problem
from ..domain.engine.story.show import Show
from . import faults
from .faults import ShowError, ShowFault, fault_at, fault_of, refuse

MOST_PICTURES = 200
MOST_PICTURE_BYTES = 25_000_000
MOST_UPLOAD_BYTES = 50_000_000  # for a file with pictures. It fits the largest copies of as many as a show may have

FILE_NAME = re.compile(r".{1,200}\.(png|jpe?g|gif|webp|hei[cf]|avif)", re.IGNORECASE)
TOO_LARGE = Problem("logo-size", "the picture may have at most {limit} MB", limit=MOST_PICTURE_BYTES // 1_000_000)
_EACH = "*"  # in a pattern: every item of a list or a table


class Frame(NamedTuple):
    """How a spreadsheet shows a picture: with these shares cut off its sides, and turned clockwise."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    degrees: float = 0


WHOLE = Frame()


class Original(NamedTuple):
    """A picture as the host gave it. `place` says where, for the faults that show only once it is decoded."""

    file: bytes | Path
    place: ShowFault = ShowFault("")
    frame: Frame = WHOLE

    def name(self) -> Picture:
        """Raises `ShowError`."""
        return name_of(self.read() + (repr(self.frame).encode() if any(self.frame) else b""))

    def read(self) -> bytes:
        """Raises `ShowError`."""
        try:
            if (len(self.file) if isinstance(self.file, bytes) else self.file.stat().st_size) > MOST_PICTURE_BYTES:
                raise self.refusal(fault_of(TOO_LARGE))
            return self.file if isinstance(self.file, bytes) else self.file.read_bytes()
        except OSError as error:
            raise self.refusal(ShowFault(f"cannot read {error.filename}: {error.strerror}")) from None

    def refusal(self, fault: ShowFault) -> ShowError:
        return ShowError(replace(self.place, problem=fault.problem, key=fault.key, values=fault.values))


Originals = dict[Picture, Original]


def take_originals(document: dict[str, Any], kind: type[Show], folder: Path | None = None) -> Originals:
    """Leave each picture's name in its place in the document. Only with a `folder` may the document name files."""
    originals: Originals = {}
    found: list[ShowFault] = []
    for path, holder, given in _places(document, kind):
        if not re.fullmatch(NAME, given):
            try:
                original = _original(given, path, folder)
                holder[path[-1]] = name = original.name()
                originals.setdefault(name, original)
            except ShowError as error:
                found += error.faults
    refuse(found)
    return originals


def pictures_of(show: Show) -> dict[Picture, faults.Path]:
    """Each that it names, with the first place that does."""
    document = {it.name: msgspec.to_builtins(it.of(show)) for it in show.own_fields if _patterns(it.type)}
    return {name: path for path, _holder, name in reversed(list(_places(document, type(show))))}


def with_pictures(toml: str, files: Mapping[Picture, bytes]) -> Iterator[bytes]:
    """A show's file in pieces, with base64 for the names. Between single quotes that is far quicker to parse."""
    for piece in re.split(f'("{NAME}")', toml):
        file = files.get(piece.strip('"'))
        yield b"'%s'" % base64.b64encode(file) if file else piece.encode()


def from_base64(text: str, path: faults.Path) -> bytes:
    """With or without the start of a `data:` address. Raises `ShowError`."""
    try:
        return base64.b64decode("".join(text.rpartition("base64,")[2].split()), validate=True)
    except ValueError:
        english = "it must be a picture as base64, or in a file on disk the name of a picture beside it"
        raise ShowError(fault_at(path, Problem("logo-text", english))) from None


def _original(given: str, path: faults.Path, folder: Path | None) -> Original:
    file = folder.absolute() / given if folder and FILE_NAME.fullmatch(given) else from_base64(given, path)
    return Original(file, faults.place_at(path))


def _places(document: dict[str, Any], kind: type[Show]) -> Iterator[tuple[faults.Path, Any, str]]:
    """Each picture's path, the list or table that holds it, and its text. The document may not have been checked."""

    def follow(holder: Any, path: faults.Path, pattern: tuple[str, ...]) -> Iterator[tuple[faults.Path, Any, str]]:
        items = dict(enumerate(holder)) if isinstance(holder, list | tuple) else holder
        for key, value in list(items.items()) if isinstance(items, dict) else ():
            if pattern[0] in (key, _EACH) and pattern[1:]:
                yield from follow(value, (*path, key), pattern[1:])
            elif pattern[0] in (key, _EACH) and value and isinstance(value, str):
                yield (*path, key), holder, value

    for field in kind.own_fields:
        for pattern in _patterns(field.type):
            yield from follow(document, (), (field.name, *pattern))


@cache
def _patterns(kind: Any) -> list[tuple[str, ...]]:
    """Where a value of this type has pictures, such as `("*", "picture")`."""

    def within(info: inspect.Type, outer: tuple[type, ...]) -> list[tuple[str, ...]]:
        match info:
            case inspect.Metadata():
                return [()] if "picture" in (info.extra or {}) else within(info.type, outer)
            case inspect.UnionType():
                return [it for choice in info.types for it in within(choice, outer)]
            case inspect.CollectionType(item_type=item) | inspect.DictType(value_type=item):
                return [(_EACH, *it) for it in within(item, outer)]
            case inspect.StructType() if info.cls not in outer:
                return [(own.encode_name, *it) for own in info.fields for it in within(own.type, (*outer, info.cls))]
        return []

    return within(inspect.type_info(kind), ())
