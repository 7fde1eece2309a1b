"""The `.env` file in the working folder."""

import io
import logging
import re
from collections.abc import MutableMapping
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from ..application.errors import StartupError
from ..shows.faults import ShowError
from ..shows.text import decoded
from .variables import PREFIX

DISABLED = "PYTHON_DOTENV_DISABLED"  # python-dotenv's own switch
OURS = (PREFIX, "OTEL_")  # the file may be shared with other programs

Note = tuple[int, str]  # a log level, and what to tell the operator


def load_env_file(path: Path, environ: MutableMapping[str, str]) -> list[Note]:
    """Adds the file's settings to `environ`, whose own values win. No note or error quotes a value."""
    if environ.get(DISABLED, "").lower() in ("1", "true", "t", "yes", "y"):
        return []
    if not path.is_file():
        misnamed = path.with_name(f"{path.name}.txt")  # as Notepad saves it
        return [(logging.WARNING, f"{misnamed} is not read. Rename it to {path.name}.")] if misnamed.is_file() else []
    try:
        text, guess = decoded(path.read_bytes())
    except ShowError:
        raise StartupError(f"{path} cannot be read as text. Save it as UTF-8.") from None
    notes: list[Note] = []
    readable = ""
    for binding in parse_stream(io.StringIO(text)):
        if not (fault := _fault(binding)):
            readable += binding.original.string
        elif any(prefix in binding.original.string.upper() for prefix in OURS):
            raise StartupError(f"Line {_line(binding)} of {path} cannot be read. {fault}")
        else:
            notes.append((logging.WARNING, f"Line {_line(binding)} of {path} cannot be read, and is ignored."))
    found = {name: value for name, value in dotenv_values(stream=io.StringIO(readable)).items() if _is_ours(name)}
    overridden = [name for name in found if name in environ]
    taken = {name: value or "" for name, value in found.items() if name not in environ}
    try:
        environ.update(taken)
    except UnicodeEncodeError:
        raise StartupError(f"{path} has letters that this system's locale lacks. Set PYTHONUTF8=1.") from None
    said = f"Read {', '.join(taken) or 'no settings'} from {path}."
    if overridden:
        said += f" The environment overrides its {', '.join(overridden)}."
    if guess:
        said += f" It was taken to be {guess}; if letters come out wrong, save it as UTF-8."
    return [(logging.INFO, said), *notes]


def _is_ours(name: str) -> bool:
    return name.upper().startswith(OURS)


def _fault(binding: Binding) -> str | None:
    name, value = binding.key, binding.value
    if binding.error or (name and (value is None or not re.fullmatch(r"[\w.-]+", name))):
        return "Write NAME=value, and close any quotes."
    # In double quotes, the \n of C:\new is a line break. A quote left open swallows line breaks too.
    if name and value and _is_ours(name) and re.search(r"[\x00-\x1f]", value):
        return "Keep the value on one line, and leave out the quotes if it has a backslash."
    return None


def _line(binding: Binding) -> int:
    """python-dotenv counts from the blank lines before it."""
    text = binding.original.string
    return binding.original.line + len(re.findall(r"\r\n?|\n", text.removesuffix(text.lstrip())))
