"""The manual's pages, and the examples in them.

The words after an example's language, which readers do not see, say how it is checked:

    ```sh                     It is run, after the page's earlier examples and in the same folder.
    ```sh with="--seconds 1"  It is run with these options at its end, to make it short.
    ```sh serve               It starts a server, which runs until the page starts another or ends.
    ```python file=bot.py     It is saved under that name, for a later example to use.
    ```diff edit=PATH         That change is made to a file in the page's folder.
    ```python from=PATH       It is a part of that file, in the repository or in the page's folder.
    ```toml show              It is a show, or a part of one, and passes `hellowin show check`.
    ```json wire              It is a frame of the socket, which fits the protocol's types.
    ```nginx tested=PATH      That test takes it from the page.
    ```sh cannot="reason"     It needs something that CI lacks.
    ```text output            The last command printed it. An ellipsis stands for anything.
    ```text                   It is no example.

`pip install` reaches only the page's own folder, and fetches nothing.
"""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[3]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_BLOCK = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)


class Example(NamedTuple):
    language: str
    mark: str
    value: str
    code: str


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def examples_in(page):
    examples = []
    for indent, info, code in _BLOCK.findall(page.read_text("utf-8")):
        language, mark, *_ = *shlex.split(info), "", ""
        if language != "text" or mark:
            examples.append(Example(language, *mark.partition("=")[::2], re.sub(f"(?m)^{indent}", "", code)))
    return examples


def prose_of(page):
    return _BLOCK.sub("", page.read_text("utf-8"))
