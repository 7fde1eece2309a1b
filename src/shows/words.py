"""A show's phrases in each language: its own, laid over those of the shipped show that it is based on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..domain.engine.owl import reading_ms
from ..domain.engine.show import Show

ENGLISH = "en"
VILLAIN, USUAL_VILLAIN = "target.boss", "FrankenPHP"
ENDINGS = ("owl.dawn", "owl.dawn-lost")
HINTS = 3

Words = dict[str, str]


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
        shipped = base.words_in(language)
        if show.villain:
            usual = shipped.get(VILLAIN, USUAL_VILLAIN)
            shipped = {key: text.replace(usual, show.villain) for key, text in shipped.items()}
        if show.riddle != base.show.riddle:
            shipped = {key: text for key, text in shipped.items() if not key.startswith("riddle.")}
            shipped |= riddle_words(show)
        words[language] = shipped | _headlines(show) | show.words.get(ENGLISH, {}) | show.words.get(language, {})
    return WordedShow(show, words)


def riddle_words(show: Show) -> Words:
    if show.riddle is None:
        return {}
    hints = [*show.riddle.hints, *[""] * HINTS][:HINTS]
    return {"riddle.text": show.riddle.text} | {f"riddle.hint.{number}": it for number, it in enumerate(hints, 1)}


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
    phrases = {"owl.welcome": show.welcome, VILLAIN: show.villain} | dict.fromkeys(ENDINGS, show.closing)
    return {key: text for key, text in phrases.items() if text}
