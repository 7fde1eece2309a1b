"""A show's phrases in each language: its own, laid over those of the shipped show that it is based on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..domain.engine.story.owl import reading_ms
from ..domain.engine.story.show import Show, Words
from ..languages.shipped import ENGLISH

TITLE = "show.title"
ENDINGS = ("owl.dawn", "owl.dawn-lost")


class WordedShow(NamedTuple):
    """`words` has each language's phrases by keys such as `owl.welcome`."""

    show: Show
    words: dict[str, Words]

    def words_in(self, language: str) -> Words:
        """Whatever a language lacks is said in English."""
        return self.words.get(ENGLISH, {}) | self.words.get(language, {})


def worded(show: Show, base: WordedShow) -> WordedShow:
    """The host's English wins over a shipped translation, which translates a line that the host has replaced."""
    words = {}
    for language in base.words | show.words:
        shipped = reworded(base.words_in(language), show, base.show)
        words[language] = shipped | _headlines(show) | show.words.get(ENGLISH, {}) | show.words.get(language, {})
    return WordedShow(show, words)


def reworded(shipped: Words, show: Show, base: Show | None) -> Words:
    """Shipped phrases, in step with the title and each mechanic's field that the show has changed."""
    if base and show.title != base.title:
        shipped = {key: text for key, text in shipped.items() if key != TITLE}
    for field in show.own_fields:
        if field.of(show) != (field.of(base) if base else field.default):
            shipped = field.reword(field.of(show), shipped)
    return shipped


def reading_times(show: Show) -> dict[str, int]:
    """How long each of the owl's lines that the show words itself takes, in its longest translation."""
    phrases = [item for words in (_headlines(show), *show.words.values()) for item in words.items()]
    lines = sorted((reading_ms(text), key) for key, text in phrases if key.startswith("owl."))
    return {key.removeprefix("owl."): ms for ms, key in lines}


def flat(sections: Mapping[str, Any]) -> dict[str, Any]:
    """`[owl]` with `day = …` is the same as `"owl.day" = …`."""
    phrases: dict[str, Any] = {}
    for key, value in sections.items():
        inner = {f"{key}.{name}": text for name, text in flat(value).items()} if isinstance(value, dict) else None
        phrases |= {key: value} if inner is None else inner
    return phrases


def _headlines(show: Show) -> Words:
    phrases = {"owl.welcome": show.welcome} | dict.fromkeys(ENDINGS, show.closing)
    return {key: text for key, text in phrases.items() if text}
