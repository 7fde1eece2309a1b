"""Reading the languages that ship."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

ENGLISH = "en"
FOLDER = Path(__file__).parent

Phrases = dict[str, str]
Sections = dict[str, Phrases]


class Translation(NamedTuple):
    """`name` is the language's own name for itself."""

    name: str
    sections: Sections


@cache
def codes() -> tuple[str, ...]:
    """English comes first."""
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.toml") if path.stem != ENGLISH)


@cache
def translation(code: str) -> Translation:
    sections = tomllib.loads((FOLDER / f"{code}.toml").read_text("utf-8"))
    return Translation(sections.pop("name"), sections)


def phrases(code: str, section: str) -> Phrases:
    """Empty for a language that does not ship."""
    return translation(code).sections.get(section, {}) if code in codes() else {}


def said(code: str, section: str, key: str) -> str:
    """A phrase of `en.toml`, in English if the language lacks it."""
    return phrases(code, section).get(key) or phrases(ENGLISH, section)[key]


def translations(section: str, key: str) -> Phrases:
    """A phrase by language, in each that has it but English."""
    return {code: text for code in codes()[1:] if (text := phrases(code, section).get(key))}


def filled(key: str, **values: object) -> tuple[str, Phrases]:
    """One of the server's phrases with its blanks filled: the English, and the translations."""
    translated = {code: text.format(**values) for code, text in translations("server", key).items()}
    return said(ENGLISH, "server", key).format(**values), translated


def answers_for(word: str) -> dict[str, list[str]]:
    """The answers, by language, of the shipped riddle that this word solves in English."""
    return {code: items(text) for code, text in translations("riddles", word).items()}


def items(phrase: str) -> list[str]:
    """A phrase that is a list has bars between its items."""
    return [item.strip() for item in phrase.split("|")]
