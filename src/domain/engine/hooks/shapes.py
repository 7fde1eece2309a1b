"""Putting a message together from the engine's fields and the mechanics'."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import structs

from ...wire.base import Message

Filled = TypeVar("Filled", bound=Message)
Values = Mapping[str, Any]


class _Layout(NamedTuple):
    whole: type[Message]
    added: dict[str, str]  # the fields that mechanics fill: each one's name on the wire, and in Python
    blanks: dict[str, int | None]


class Shapes:
    """`messages` has the documented form of each of the engine's messages in which mechanics have fields.

    `reserved` says which mechanic may fill each of those fields.
    """

    def __init__(self, messages: Mapping[type[Message], type[Message]], reserved: Mapping[str, str]) -> None:
        self._reserved = reserved
        self._layouts: dict[type[Message], _Layout] = {}
        for kind, whole in messages.items():
            added = [it for it in structs.fields(whole) if it.name not in kind.__struct_fields__]
            blanks = {it.name: 0 if it.type is int else None for it in added if it.required}
            names = {it.encode_name: it.name for it in added if it.encode_name in reserved}
            self._layouts[kind] = _Layout(whole, names, blanks)

    def added_to(self, kind: type[Message]) -> Collection[str]:
        return self._layouts[kind].added

    def fill(self, kind: type[Filled], values: Values, /, **own: Any) -> Filled:
        """A value that the message has no field for goes into its `more`, if it has one."""
        whole, added, blanks = self._layouts[kind]
        fields, more = blanks | own, {}
        for key, value in values.items():
            if key in added:
                fields[added[key]] = value
            else:
                more[key] = value
        if more and "more" in kind.__struct_fields__:
            fields["more"] = more
        return cast(Filled, whole(**fields))

    def side_by_side(self, kind: type[Message], parts: Mapping[str, Values], stored: Values) -> Values:
        """Each mechanic's part beside what is `stored`. A key that is not free gets the mechanic's name before it."""
        values, added = dict(stored), self._layouts[kind].added
        given: set[str] = set()
        for mechanic, part in parts.items():
            for key, value in part.items():
                owner = self._reserved.get(key, mechanic) if key in added or key in stored else mechanic
                values[key if owner == mechanic and key not in given else f"{mechanic}.{key}"] = value
                given.add(key)
        return values
