"""Reading a show's folder: `show.toml`, and a file of words for each language beside it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from ..domain.engine.owl import reading_ms
from ..domain.engine.show import Show

DEFAULT_SHOW = "classic"
SHIPPED = Path(__file__).parent

Words = dict[str, str]
_Sections = dict[str, dict[str, Annotated[str, Meta(max_length=280)]]]


class ShowError(ValueError):
    """A show's files cannot be used. The message is one line that names the file and the place."""


class WordedShow(NamedTuple):
    """`words` has each language's phrases by keys such as `owl.welcome`."""

    show: Show
    words: dict[str, Words]

    def words_in(self, language: str) -> Words:
        """Whatever a language lacks is said in English."""
        return self.words.get("en", {}) | self.words.get(language, {})


def shipped_shows() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/show.toml"))


def read_show(name: str = DEFAULT_SHOW) -> WordedShow:
    """A shipped show by its name, or any show by the path of its file or folder. `classic` has the words it lacks."""
    path = SHIPPED / name if name in shipped_shows() else Path(name).expanduser()
    path = path / "show.toml" if path.is_dir() else path
    if not path.is_file():
        raise ShowError(
            f"there is no file {path.absolute()}, and the shows that ship are: {', '.join(shipped_shows())}"
        )
    show: Show = _read(path, Show)
    usual = WordedShow(show, {}) if path.parent == SHIPPED / DEFAULT_SHOW else classic()
    own = {file.stem: _flat(_read(file, _Sections)) for file in path.parent.glob("[a-z][a-z].toml") if file != path}
    words = {language: usual.words.get(language, {}) | own.get(language, {}) for language in usual.words | own}
    return WordedShow(replace(show, lines=usual.show.lines | _reading_times(own) | show.lines), words)


@cache
def classic() -> WordedShow:
    return read_show()


def _read(path: Path, kind: Any) -> Any:
    try:
        return msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), kind)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise ShowError(f"{path}: {error}") from None


def _flat(sections: _Sections) -> Words:
    return {f"{section}.{key}": text for section, phrases in sections.items() for key, text in phrases.items()}


def _reading_times(words: dict[str, Words]) -> dict[str, int]:
    """How long each of the owl's lines takes in its longest translation."""
    lines = [(reading_ms(text), key) for phrases in words.values() for key, text in phrases.items()]
    return {key.removeprefix("owl."): ms for ms, key in sorted(lines) if key.startswith("owl.")}
