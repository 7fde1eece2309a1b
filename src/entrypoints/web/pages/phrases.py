"""Giving a page only the language that it speaks.

English is written beside the code that says it: in a table `en: {…}`, or in a file `lang/en.js`. The scripts are served
with those tables emptied, and each section of phrases is served as one module for each language.
"""

import ast
import json
import re
from collections.abc import Iterator, Mapping

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from ....languages.shipped import ENGLISH, Phrases, Sections, codes, phrases, translation
from .plain_phrases import UNSTARTED, marked_in

# Each section, with the folder from which the pages fetch it and the scripts that it is for. The first that fits holds.
SECTIONS = {
    "garden": ("/static/js/garden/lang", "/js/garden/"),
    "rooms": ("/static/js/rooms/lang", "/js/rooms/"),
    "editor": ("/static/js/editor/lang", r"/editor\b"),
    "host": ("/static/js/host/lang", r"/(host|panel|screen)\b"),
    "guest": ("/static/js/lang", ""),
}

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_TABLE = Query(_JAVASCRIPT, '(pair key: (property_identifier) @key (#eq? @key "en") value: (object) @table)')
_WHOLE_FILE = Query(_JAVASCRIPT, "(export_statement value: (object) @table)")


def english_of(files: Mapping[str, bytes]) -> Sections:
    """`files` are by their paths on the site."""
    english: Sections = {section: {} for section in (*reversed(SECTIONS), UNSTARTED)}
    for path, source in sorted(files.items()):
        section = next(name for name, (_, scripts) in SECTIONS.items() if re.search(scripts, path))
        for table in _tables(path, source):
            english[section] |= {_string(key): _string(text) for key, text in _pairs(table)}
        if path.endswith(".html"):
            english[UNSTARTED] |= marked_in(source)
    return english


def by_language(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files as they are served."""
    english = english_of(files)
    served = {path: _without_tables(path, source) for path, source in files.items()}
    served["/static/js/lang/names.js"] = _module({code: translation(code).name for code in codes()})
    for section, (folder, _) in SECTIONS.items():
        for code in codes():
            words = english[section] | phrases(code, section)
            if "bot.words" in words and code != ENGLISH:  # the server names bots in English, and the page translates
                words["bot.english"] = english[section]["bot.words"]
            served[f"{folder}/{code}.js"] = _module(words)
    return served


def _tables(path: str, source: bytes) -> list[Node]:
    is_whole_file = path.endswith("/lang/en.js")
    if not is_whole_file and not (path.endswith(".js") and b" en: {" in source):
        return []
    root = Parser(_JAVASCRIPT).parse(source).root_node
    found = QueryCursor(_WHOLE_FILE if is_whole_file else _TABLE).captures(root).get("table", [])
    return sorted(found, key=lambda table: table.start_byte)


def _pairs(table: Node) -> Iterator[list[Node]]:
    for pair in table.named_children:
        if pair.type != "comment":
            yield [part for part in pair.named_children if part.type != "comment"]


def _string(node: Node) -> str:
    """A name, a string in quotes, or several of those with a `+` between them."""
    if node.type == "binary_expression":
        return "".join(map(_string, node.named_children))
    text = (node.text or b"").decode()
    return text if node.type == "property_identifier" else str(ast.literal_eval(text))


def _without_tables(path: str, source: bytes) -> bytes:
    """Every other line keeps its number."""
    for table in reversed(_tables(path, source)):
        start, end = table.byte_range
        source = b"%s{%s}%s" % (source[:start], b"\n" * source.count(b"\n", start, end), source[end:])
    return source


def _module(words: Phrases) -> bytes:
    return f"export default {json.dumps(words, ensure_ascii=False, separators=(',', ':'))};".encode()
