"""`hellowin show`."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import click
import msgspec

from ....domain.mechanics.question.show import QUESTIONS, Question, Questions
from ....settings.content import check_playable
from ....shows.faults import ShowError, ShowFault
from ....shows.files import DEFAULT_SHOW, questions_of_table, read_show, read_with_pictures, shipped_shows, toml_of
from ....shows.picture_copies import check_originals
from ....shows.tables import Reading

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")

Facts = dict[str, str | list[str]]


@click.group()
def show() -> None:
    """Write or check a show of your own."""


@show.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from", "model", type=click.Choice(shipped_shows()), default=DEFAULT_SHOW, help="The show to copy.")
def new(folder: Path, model: str) -> None:
    """Write DIR/show.toml, with comments."""
    path = folder / "show.toml"
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(toml_of(read_show(model).show))
    click.echo(f"Wrote {path}. To play it, upload it in the panel, or set HELLOWIN_SHOW to its path.")


@show.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print what was read, or the faults, as JSON.")
@click.option("--correct", type=click.Choice(get_args(Reading)), help="How a table names its right answers.")
def check(file: str, as_json: bool, correct: Reading | None) -> None:
    """Check a show, or a .csv or .xlsx table of questions, and print what was read."""
    try:
        facts, questions, notes = _read(file, correct)
    except ShowError as error:
        if as_json:
            click.echo(msgspec.json.encode({"faults": error.faults}))
        click.echo("\n".join(f"{file}: {fault}" for fault in error.faults), err=True)
        raise SystemExit(1) from None
    for note in notes:
        click.echo(f"{file}: {note}", err=True)
    if as_json:
        click.echo(msgspec.json.encode(facts | {"questions": list(map(_fields, questions)), "notes": notes}))
        return
    for name, fact in facts.items():
        click.echo(f"{name.capitalize()}: {fact if isinstance(fact, str) else ', '.join(fact)}")
    click.echo(f"Questions: {len(questions)}")
    for number, question in enumerate(questions, 1):
        click.echo(f"{number:3}. {question.text} ({', '.join(_traits(question))})")
        for line in _answers(question):
            click.echo(f"     {line}")


def _fields(question: Question) -> dict[str, object]:
    """Four are always there, and the rest only where they are set."""
    usual = {it.name: it.default for it in msgspec.structs.fields(Question)} | {"translations": question.translations}
    fields = msgspec.structs.asdict(question)
    return {name: it for name, it in fields.items() if name in ("options", "correct", "seconds") or it != usual[name]}


def _traits(question: Question) -> list[str]:
    traits = {
        f"{question.seconds} s": True,
        "a poll": question.is_poll,
        question.kind: question.kind != "choice",
        f"round '{question.round}'": question.round,
        "double points": question.double,
        "a picture that sharpens" if question.sharpen else "a picture": question.picture,
        "a picture on the result": question.result_picture,
    }
    return [name for name, has in traits.items() if has]


def _answers(question: Question) -> Iterator[str]:
    for number, option in enumerate(question.options, 1):
        yield f"[{number if question.kind == 'order' else 'x' if number in question.correct else ' '}] {option}"
    yield from (f"[x] {word}" for word in question.words)
    if question.answer is not None:
        yield f"[x] {question.answer:.15g}"
    if question.explanation:
        yield question.explanation


def _read(file: str, correct: Reading | None) -> tuple[Facts, Questions, list[ShowFault]]:
    if file.lower().endswith(TABLES):
        questions, notes, originals = questions_of_table(Path(file).read_bytes(), correct)
        check_originals(originals)
        return {}, questions, notes
    (read, words), originals = read_with_pictures(file)
    check_playable(read)
    check_originals(originals)
    facts: Facts = {"title": read.title, "acts": [act.name for act in read.acts], "languages": list(words)}
    return facts, QUESTIONS.of(read), []
