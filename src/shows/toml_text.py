"""Writing a show's document as TOML with comments, and finding the line on which a field stands."""

import textwrap
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Table

from .document import Document

_MARK = "<the line that is looked for>"
_HEADING = """\
# A Hellowin show. Change what you like: whatever you leave out comes from the show that it is based on.
# Check it with `hellowin show check`. Play it by uploading it in the panel, or by naming it in HELLOWIN_SHOW.
"""
_PARTS = {
    "accent": ("The colour of buttons and headings.", 'accent = "#ff8800"'),
    "welcome": ("What the owl says first.", 'welcome = "Welcome to our party!"'),
    "closing": ("What the owl says last.", 'closing = "Thank you for coming!"'),
    "villain": ("The monster's name.", 'villain = "Count Deadline"'),
    "teams": ("Up to eight names, for when you play in teams.", 'teams = ["Bats", "Cats"]'),
    "logo": ("A picture beside this file, or a picture as base64.", 'logo = "logo.png"'),
    "riddle": (
        "Any of the words solves the riddle. There may be three hints.",
        '[riddle]\ntext = "Round and orange, with a grin. What am I?"\nwords = ["pumpkin"]\nhints = ["I grow."]',
    ),
    "wifi": ("A second QR code on your own screens.", '[wifi]\nname = "Guests"\npassword = "the password"'),
    "words": (
        "Your own phrases, by language. What a language lacks is said in English.",
        '[words.en]\n"owl.day" = "To the pumpkins!"',
    ),
    "questions": (
        "Two to four answers each. `correct` counts from 1, and a question with none is a poll.",
        '[[questions]]\ntext = "How many legs has a spider?"\noptions = ["6", "8"]\ncorrect = [2]\nseconds = 20',
    ),
    "acts": ("The acts, in order. One that has only a name is the shipped act. The last is the ending.", ""),
}
_TABLES = ("riddle", "wifi", "words", "lines", "questions", "acts")


def to_toml(document: Document) -> str:
    """A part that the show lacks is there as an example, in a comment."""
    plain = [name for name in document if name not in _PARTS and name not in _TABLES]
    parts = [_HEADING + tomlkit.dumps({name: document[name] for name in plain})]
    if document.get("questions") == []:  # which is no table, so it must stand above them all
        parts.append("questions = []  # Delete this line when you add some.\n" * (document["based_on"] != "classic"))
    for name in (*(name for name in _PARTS if name not in _TABLES), *_TABLES):
        comment, example = _PARTS.get(name, ("For how many milliseconds the owl speaks each line.", ""))
        if document.get(name):
            parts.append(f"# {comment}\n{tomlkit.dumps({name: document[name]})}")
        elif example:
            parts.append(textwrap.indent(f"{comment}\n{example}\n", "# "))
    return "\n".join(filter(None, parts))


def line_of(text: str, field: str) -> int | None:
    """The line of a field such as `acts.2.name`, or else of the table that lacks it. No parser keeps lines."""
    with suppress(TOMLKitError):
        document = tomlkit.parse(text)
        parent: Any = None
        item: Any = document
        key: str | int = ""
        steps = field.split(".")
        while steps and isinstance(item, dict | AoT):
            step: Any = int(steps[0]) if isinstance(item, AoT) and steps[0].isdigit() else ".".join(steps)
            if isinstance(step, str) and step not in item:
                step = steps[0]
            if isinstance(step, str) and step not in item:
                break
            parent, key, item, steps = item, step, item[step], steps[str(step).count(".") + 1 :]
        if isinstance(item, AoT | Table):
            (item[0] if isinstance(item, AoT) else item).comment(_MARK)
        elif parent is not None:
            parent[key] = _MARK
        before, found, _ = document.as_string().partition(_MARK)
        return before.count("\n") + 1 if found else None
    return None
