"""What the screens and the panel are told of a question. Only `result_of` and the panel's have what is right."""

from typing import Any

from hellowin.mechanic import picture_address

from .records import Quiz
from .show import Question
from .wire import Asked

SHARP_AFTER = 0.8  # of the time to answer


def question_of(state: Quiz, asked: Asked) -> dict[str, Any]:
    return {
        "text": asked.text,
        "options": list(asked.options),
        "kind": asked.kind,
        "poll": asked.is_poll,
        "place": state.place,
        "round": asked.round_name,
        "opensRound": state.opens_round,
        "double": bool(state.question and state.question.double),
        "translations": {code: {"text": it.text, "options": it.options} for code, it in state.translations.items()},
    }


def picture_of(state: Quiz, played_ms: int, *, is_over: bool) -> str | None:
    """The address of the one copy that guests may have now."""
    if not (question := state.question):
        return None
    picture = (is_over and question.result_picture) or question.picture
    sharpness = played_ms / (state.play_ms * SHARP_AFTER) if question.sharpen and not is_over else 1
    return picture and picture_address(picture, sharpness)


def result_of(state: Quiz, asked: Asked) -> dict[str, Any]:
    most = max(asked.counts, default=0)
    return {
        "counts": asked.counts,
        "correct": list(asked.correct),
        "chosen": [number for number, it in enumerate(asked.counts, 1) if it and it == most and asked.is_poll],
        "right": asked.right,
        "answer": asked.answer,
        "closest": asked.closest,
        "line": state.line,
        "word": next(iter(asked.words), ""),
        "explanation": state.question.explanation if state.question else "",
        "teams": state.teams,
        "translations": {
            code: {
                "text": it.text,
                "options": it.options,
                "word": next(iter(it.words), ""),
                "explanation": it.explanation,
            }
            for code, it in state.translations.items()
        },
    }


def as_written(question: Question) -> Asked:
    """For the panel, which shows the answer of a question that is still to come."""
    correct = tuple(range(1, len(question.options) + 1)) if question.kind == "order" else question.correct
    return asked_of(question, 0, 0, question.options, correct)


def asked_of(question: Question, number: int, round_: int, options: tuple[str, ...], correct: tuple[int, ...]) -> Asked:
    own = question.kind, question.answer, question.words, question.round
    return Asked(number, round_, question.text, options, correct, [0] * len(options), *own)


def for_host(asked: Asked, question: Question | None, place: tuple[int, int] | None) -> dict[str, Any]:
    return {
        "text": asked.text,
        "solution": asked.solution,
        "explanation": question.explanation if question else "",
        "round": asked.round_name,
        "place": place,
    }
