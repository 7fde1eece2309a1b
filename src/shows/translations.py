"""What the languages' files have for a shipped show: its phrases, and the wording of its questions."""

from ..domain.engine.story.show import Words
from ..languages.shipped import codes, items, phrases
from .document import Document

_QUESTION = "questions."
_TEXTS, _LISTS = ("text", "explanation"), ("options", "words")


def section_of(show: str) -> str:
    return f"show-{show}"


def translated(document: Document, show: str) -> Document:
    """The show's document with every language put in."""
    for code in codes()[1:]:
        said = phrases(code, section_of(show))
        document["words"][code] = {key: text for key, text in said.items() if not key.startswith(_QUESTION)}
        for number, question in enumerate(document.get("questions", ()), 1):
            given = {field: said.get(f"{_QUESTION}{number}.{field}") for field in _TEXTS + _LISTS}
            if given["text"]:
                wording = {field: items(text) if field in _LISTS else text for field, text in given.items() if text}
                question.setdefault("translations", {})[code] = wording
    return document


def question_phrases(document: Document) -> Words:
    """The English of the show's questions, by the keys under which a language's file has them."""
    return {
        f"{_QUESTION}{number}.{field}": " | ".join(value) if field in _LISTS else value
        for number, question in enumerate(document.get("questions", ()), 1)
        for field, value in question.items()
        if field in _TEXTS + _LISTS
    }
