"""What a page says before its scripts run, or if they never do. Each such element has a `data-phrase`."""

import html
import re

from ....languages.shipped import ENGLISH, Phrases, translations

UNSTARTED = "unstarted"  # their section in a language's file

_MARKED = re.compile(r'<(\w+)([^<>]*) lang="en" data-phrase="([\w.-]+)">([^<]*)</\1>')


def marked_in(page: bytes) -> Phrases:
    return {key: html.unescape(text) for *_, key, text in _MARKED.findall(page.decode())}


def in_every_language(page: bytes) -> bytes:
    """The page with each marked element followed by its translations."""

    def repeated(found: re.Match[str]) -> str:
        tag, attributes, key, text = found.groups()
        said = {ENGLISH: text} | {code: html.escape(it) for code, it in translations(UNSTARTED, key).items()}
        return "".join(f'<{tag}{attributes} lang="{code}">{it}</{tag}>' for code, it in said.items())

    return _MARKED.sub(repeated, page.decode()).encode()
