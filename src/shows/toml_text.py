"""Writing a show's document as TOML with comments, and finding the line on which a field stands."""

import textwrap
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Table

from ..domain.engine.story.show import Show
from .document import Document

_MARK = "<the line that is looked for>"
_HEADING = """\
# A Hellowin show. Change what you like: whatever you leave out comes from the show that it is based on.
# Check it with `hellowin show check`. Play it by uploading it in the panel, or by naming it in HELLOWIN_SHOW.
"""
_FIRST_PARTS = {
    "accent": ("The colour of buttons and headings.", 'accent = "#ff8800"'),
    "welcome": ("What the owl says first.", 'welcome = "Welcome to our party!"'),
    "closing": ("What the owl says last.", 'closing = "Thank you for coming!"'),
}
_LATER_PARTS = {
    "logo": ("A picture beside this file, or a picture as base64.", 'logo = "logo.png"'),
    "wifi": ("A second QR code on your own screens.", '[wifi]\nname = "Guests"\npassword = "the password"'),
    "words": (
        "Your own phrases, by language. What a language lacks is said in English.",
        '[words.en]\n"owl.day" = "To the pumpkins!"',
    ),
    "lines": ("For how many milliseconds the owl speaks each line.", "[lines]"),
    "acts": ("The acts, in order. One that has only a name is the shipped act. The last is the ending.", "[[acts]]"),
}


def to_toml(document: Document, kind: type[Show]) -> str:
    """A part that the show lacks is there as an example, in a comment."""
    known = _FIRST_PARTS | {field.name: (field.comment, field.example) for field in kind.own_fields} | _LATER_PARTS
    parts = [_HEADING + tomlkit.dumps({name: value for name, value in document.items() if name not in known})]
    if document["based_on"] != "classic":  # an empty list keeps out what would be inherited, and is no table
        parts += [f"{it} = []  # Delete this line when you add some.\n" for it in known if document.get(it) == []]
    # TOML wants plain values above all tables. Lists of tables are long, so they come last.
    for name in sorted(known, key=lambda it: known[it][1][:2].count("[")):
        comment, example = known[name]
        if document.get(name) not in (None, "", [], {}):
            parts.append(f"# {comment}\n{tomlkit.dumps({name: document[name]})}")
        elif "=" in example:
            parts.append(textwrap.indent(f"{comment}\n{example}\n", "# "))
    return "\n".join(parts)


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
