"""What a language's file must have, writing one, and finding the faults in one."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit
from babel import Locale, localedata

from ....domain.mechanics.riddle.settings import WORDS
from ....domain.names.guesses import SHORTEST_WORD, is_too_short
from ....languages.shipped import ENGLISH, Phrases, Sections, items, translation
from ....shows import files
from ....shows.translations import question_phrases, section_of
from ....shows.words import TITLE
from ...web.pages.phrases import SECTIONS, english_of
from ...web.pages.static import own_files

MOST_LETTERS = 300  # of a show's phrase
RIDDLES = "riddles"
ABOUT = {
    "guest": "Phones. The projector and the panel use these too.",
    "host": "The panel and the projector.",
    "editor": "The editor of shows.",
    "rooms": "The pages for joining and making rooms.",
    "garden": "A guest's garden.",
    "unstarted": "What a page says before it has started, or if it cannot.",
    "server": "The names that replace a rude one, and the goals of two policies.",
    "sheet": "The table of questions that a host fills in. The import reads these headings and cells.",
    RIDDLES: "The answers that solve each riddle. The hints uncover the first.",
}

_PLURAL = re.compile(r"(.+)\.(zero|one|two|few|many|other)")
_BLANK = re.compile(r"\{\w*\}")


def locale_of(code: str) -> Locale | None:
    return Locale(code) if re.fullmatch("[a-z]{2,3}", code) and localedata.exists(code) else None


def english() -> Sections:
    sections = english_of(own_files()) | translation(ENGLISH).sections | {RIDDLES: {WORDS[0]: WORDS[0]}}
    for name in files.shipped_shows():
        document = files.english_document(name)
        words = {} if name == files.DEFAULT_SHOW else {TITLE: document["title"]}
        if riddle := document.get("riddle"):
            sections[RIDDLES][riddle["words"][0]] = riddle["words"][0]
            words["riddle.text"] = riddle["text"]
            words |= {f"riddle.hint.{number}": hint for number, hint in enumerate(riddle.get("hints", ()), 1)}
        sections[section_of(name)] = words | document["words"][ENGLISH] | question_phrases(document)
    return sections


def to_translate(locale: Locale) -> Sections:
    """The English, with the plural forms that this language needs in place of its own."""
    forms = sorted({locale.plural_form(count) for count in range(200)} - {locale.plural_form(100)})

    def with_forms(phrases: Phrases) -> Iterator[tuple[str, str]]:
        for key, text in phrases.items():
            if _plain_key(key, phrases) == key:
                yield key, text
            if f"{key}.one" in phrases:
                yield from ((f"{key}.{form}", phrases.get(f"{key}.{form}", text)) for form in forms)

    return {section: dict(with_forms(phrases)) for section, phrases in english().items()}


def to_toml(name: str, sections: Sections) -> str:
    lines = ["# docs/translating.md explains this file.", f"name = {tomlkit.string(name).as_string()}"]
    for section, phrases in sections.items():
        about = ABOUT.get(section, "A show's story. It may also replace phrases of the pages.")
        lines += ["", f"# {about}", f"[{section}]"]
        lines += [f'"{key}" = {tomlkit.string(text).as_string()}' for key, text in phrases.items()]
    return "\n".join([*lines, ""])


def faults(document: Mapping[str, Any], locale: Locale) -> Iterator[str]:
    wanted = to_translate(locale)
    replaceable = dict(ChainMap(*(wanted[section] for section in (section_of(files.DEFAULT_SHOW), *SECTIONS))))
    if not isinstance(document.get("name"), str) or not document["name"].strip():
        yield "name: the language's own name is missing"
    yield from (f"[{section}]: there is no such section" for section in document if section not in {*wanted, "name"})
    for section, phrases in wanted.items():
        given = document[section] if isinstance(document.get(section), dict) else {}
        known = replaceable | phrases if section.startswith(section_of("")) else phrases
        for key in phrases | given:
            if problem := _problem(section, key, given.get(key), known, locale):
                yield f'[{section}] "{key}": {problem}'


def _problem(section: str, key: str, text: object, wanted: Phrases, locale: Locale) -> str | None:
    plain = _plain_key(key, wanted)
    if plain not in wanted or (plain != key and key.rpartition(".")[2] not in {*locale.plural_form.tags, "other"}):
        return "there is no such phrase"
    original = wanted.get(key, wanted[plain])
    if text is None or (text == "" and original):
        return f"{'missing' if plain == key else 'this plural form is missing'}. In English: {original!r}"
    if not isinstance(text, str):
        return "it must be text in quotes"
    blanks, given = set(_BLANK.findall(wanted[plain])), set(_BLANK.findall(text))
    needed = blanks if plain == key else set(_BLANK.findall(original)) - {"{count}"}  # "one" may be spelt out
    if not needed <= given <= blanks or re.search("[{}]", _BLANK.sub("", text)):
        return f"its blanks must be {' '.join(sorted(blanks)) or 'none'}"
    if section == RIDDLES and any(map(is_too_short, items(text))):
        return f"each answer needs at least {SHORTEST_WORD} letters"
    if section != RIDDLES and not key.endswith(".words") and len(items(text)) != len(items(original)):
        return f"it must have {len(items(original))} items with bars between them"
    if key == "bot.words" and len(text.split()) != len(original.split()):
        return f"it must have {len(original.split())} words"
    if section.startswith(section_of("")) and len(text) > MOST_LETTERS:
        return f"it may have at most {MOST_LETTERS} characters"
    return None


def _plain_key(key: str, phrases: Phrases) -> str:
    """The key of which this one is a plural form, or else the key itself."""
    found = _PLURAL.fullmatch(key)
    return found[1] if found and found[1] in phrases else key
