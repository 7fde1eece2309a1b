"""Write public/js/wire.js from the protocol's Python types: `python ops/wire_types.py`."""

import json
import textwrap
from pathlib import Path
from typing import Literal, get_origin

from msgspec import NODEFAULT, inspect

from hellowin.domain import protocol
from hellowin.domain.wire.base import Command, Message

TARGET = Path(__file__).parents[1] / "public" / "js" / "wire.js"
HEADER = "// The shapes of the wire. Types only: no page loads this file. `python ops/wire_types.py` writes it.\n"
REPLY = "{ok: boolean, error?: string, [field: string]: any}"
PLAIN: dict[type, str] = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


def js_type(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return js_type(kind.type)
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.LiteralType():
            return " | ".join(json.dumps(value, ensure_ascii=False) for value in kind.values)
        case inspect.UnionType():
            return " | ".join(map(js_type, kind.types))
        case inspect.TupleType():
            return f"[{', '.join(map(js_type, kind.item_types))}]"
        case inspect.CollectionType():
            return f"Array<{js_type(kind.item_type)}>"
        case inspect.DictType():
            return f"Record<string, {js_type(kind.value_type)}>"
    return PLAIN[type(kind)]


def js_field(field: inspect.Field, omits_defaults: bool) -> str:
    """A field that is left out while it is null is never null."""
    if not omits_defaults or (field.default is NODEFAULT and field.default_factory is NODEFAULT):
        return f"{field.encode_name}: {js_type(field.type)}"
    kind = js_type(field.type)
    return f"{field.encode_name}?: {kind.removesuffix(' | null') if field.default is None else kind}"


def js_object(message: type[Message]) -> str:
    struct = inspect.type_info(message)
    assert isinstance(struct, inspect.StructType)
    tag = [f'{struct.tag_field}: "{struct.tag}"'] if struct.tag else []
    fields = [js_field(field, message.__struct_config__.omit_defaults) for field in struct.fields]
    return "{" + ", ".join(tag + fields) + "}"


def is_sent_to_clients(value: object) -> bool:
    is_message = isinstance(value, type) and issubclass(value, Message) and not issubclass(value, Command)
    return is_message and not value.__module__.endswith(".base")


def generate() -> str:
    types = {"Reply": REPLY, "ServerEvent": " | ".join(sorted(kind.__name__ for kind in protocol.EVENTS.values()))}
    for name, value in vars(protocol).items():
        if get_origin(value) in (Literal, tuple):
            types[name] = js_type(inspect.type_info(value))
        elif is_sent_to_clients(value):
            types[name] = js_object(value)
    lines = (
        textwrap.fill(f"@typedef {{{kind}}} {name}", 120, initial_indent=" * ", subsequent_indent=" *   ")
        for name, kind in sorted(types.items())
    )
    return f"{HEADER}\n/**\n" + "\n".join(lines) + "\n */\n\nexport {};\n"


if __name__ == "__main__":
    TARGET.write_text(generate(), "utf-8")
