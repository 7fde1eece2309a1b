"""Between a show and its document: the plain data of its file, which says only how it differs from a shipped show."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect
from msgspec.structs import fields, replace

from ..domain.engine.story.problem import Problem
from ..domain.engine.story.show import Act, Language, Phrase, Show
from .faults import ShowFault, fault_at, misfit, refuse
from .words import flat, reading_times

Document = dict[str, Any]

MOST_PHRASES = 1000  # in each language
_KEY = re.compile(r"owl\.[a-z][a-z0-9-]{0,31}|(?!owl\.)[\w. -]{1,64}")


class _Layout(NamedTuple):
    """A show's fields: the type of each, that of each item in a list of tables, and those that can be inherited."""

    types: dict[str, Any]
    items: dict[str, type]
    inherited: tuple[str, ...]


def from_document(document: Document, base: Show | None, kind: type[Show]) -> Show:
    """Raises `ShowError`. What the document leaves out comes from `base`."""
    given, layout = _given(document), _layout_of(kind)
    inherited = {name: msgspec.to_builtins(getattr(base, name)) for name in layout.inherited if hasattr(base, name)}
    whole = inherited | given
    if isinstance(words := whole.get("words"), dict):
        whole["words"] = {language: flat(it) if isinstance(it, dict) else it for language, it in words.items()}
    if base and isinstance(acts := whole["acts"], list | tuple):
        own = [_given(act) if isinstance(act, dict) else act for act in acts]
        whole["acts"] = [
            _usual_act(act.get("name"), index, len(own), whole, base) | act if isinstance(act, dict) else act
            for index, act in enumerate(own)
        ]
    refuse(_misfits(whole, layout))
    show = msgspec.convert(whole, kind)
    show = replace(show, lines=_usual_lines(show, base) | show.lines)
    refuse(_loose_ends(show, base))
    return show


def to_document(show: Show, base: Show) -> Document:
    """The shortest document that gives this show again, but with whatever can be inherited always there."""
    whole: Document = msgspec.json.decode(msgspec.json.encode(show))
    acts, layout = whole["acts"], _layout_of(type(show))
    for index, act in enumerate(acts):
        usual = msgspec.to_builtins(Act(name=act["name"])) | _usual_act(act["name"], index, len(acts), whole, base)
        acts[index] = {"name": act["name"]} | _changed(_given(act), usual)
    for field in layout.items.keys() - {"acts"}:  # an act's empty table overrules the shipped act's
        whole[field] = [{name: it for name, it in item.items() if not _is_unset(it)} for item in whole[field]]
    whole["lines"] = _changed(show.lines, _usual_lines(show, base))
    kept = {*layout.inherited, *(field.name for field in show.own_fields if field.of(show) != field.default)}
    return {name: value for name, value in whole.items() if value or (name in kept and value is not None)}


@cache
def _layout_of(kind: type[Show]) -> _Layout:
    types = {field.name: field.type for field in fields(kind)}
    items = {
        name: info.item_type.cls
        for name, info in zip(types, inspect.multi_type_info(types.values()), strict=True)
        if isinstance(info, inspect.CollectionType) and isinstance(info.item_type, inspect.StructType)
    }
    return _Layout(types, items, ("theme", "challenges", *(it.name for it in kind.own_fields if it.inherited), "acts"))


def _given(table: Document) -> Document:
    return {name: value for name, value in table.items() if value not in (None, "")}


def _is_unset(value: object) -> bool:
    return value is False or value in (None, "", {})


def _changed(table: Document, usual: Document) -> Document:
    return {name: value for name, value in table.items() if value != usual.get(name)}


def _usual_act(name: object, index: int, count: int, whole: Document, base: Show) -> Document:
    """The shipped act of this name. The host's welcome and closing words are said in any order of acts."""
    act: Document = next((msgspec.to_builtins(it) for it in base.acts if it.name == name), {})
    if index == 0 and whole.get("welcome"):
        return act | {"opening": "welcome"}
    if index and act.get("opening") == "welcome":
        return act | {"opening": None}
    if index == count - 1 and whole.get("closing") and (act.get("opening") or name) != "dawn":
        return act | {"opening": "dawn"}
    return act


def _usual_lines(show: Show, base: Show | None) -> dict[str, int]:
    return (base.lines if base else {}) | reading_times(show)


def _misfits(whole: Document, layout: _Layout) -> Iterator[ShowFault]:
    """Each part is checked apart, so that one fault does not hide the next."""
    yield from (
        fault_at((name,), Problem("missing", "it is missing")) for name in ("title", "acts") if name not in whole
    )
    for name, value in whole.items():
        if name not in layout.types:
            yield fault_at((name,), _unknown_field(name, layout))
            continue
        faults: list[ShowFault] = []
        if name in layout.items and isinstance(value, list):
            kind = layout.items[name]
            faults = [it for index, item in enumerate(value) for it in misfit(item, kind, (name, index))]
        elif name == "words" and isinstance(value, dict):
            faults = [it for language, phrases in value.items() for it in _bad_phrases(language, phrases)]
        yield from faults or misfit(value, layout.types[name], (name,))


def _unknown_field(name: str, layout: _Layout) -> Problem:
    for meant in get_close_matches(name.lower(), layout.types, 1):
        return Problem("misspelt", "there is no such field. Did you mean `{name}`?", name=meant)
    return Problem("no-field", "there is no such field")


def _bad_phrases(language: str, phrases: object) -> Iterator[ShowFault]:
    yield from misfit(language, Language, ("words", language))
    if not isinstance(phrases, dict) or len(phrases) > MOST_PHRASES:
        problem = Problem("phrases", "it must be a table of at most {limit} phrases", limit=MOST_PHRASES)
        yield fault_at(("words", language), problem)
        return
    for key, text in phrases.items():
        if not _KEY.fullmatch(key):
            problem = Problem("phrase-key", "a key is written in small letters, such as owl.last-pumpkin")
            yield fault_at(("words", language, key), problem)
        yield from misfit(text, Phrase, ("words", language, key))


def _loose_ends(show: Show, base: Show | None) -> Iterator[ShowFault]:
    for own in show.own_fields:
        yield from (fault_at((own.name, *place), problem) for place, problem in own.faults(own.of(show)))
    known = [act.name for act in (base or show).acts]
    for index, act in enumerate(show.acts):
        if act.name not in known and act.name not in show.lines and replace(act, opening=None) == Act(name=act.name):
            english = "'{name}' has no mechanics and no line, and is none of {names}"
            yield fault_at(("acts", index, "name"), Problem("no-act", english, name=act.name, names=", ".join(known)))
        for field in ("opening", "closing"):
            if (line := getattr(act, field)) and line not in show.lines:
                english = "the owl has no line '{name}'; add `owl.{name}` to the words"
                yield fault_at(("acts", index, field), Problem("no-line", english, name=line))
