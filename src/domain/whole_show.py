"""A show as it is read and stored: the engine's fields, and beside them those that the mechanics declare."""

from typing import TYPE_CHECKING

from msgspec import defstruct

from .engine.show import Show
from .mechanics import built_in

SHOW_FIELDS = [field for kind in built_in() for field in kind.show_fields]

if TYPE_CHECKING:
    WholeShow = Show  # the other fields are read through `ShowField.of`
else:
    _added = [(field.name, field.type, field.default) for field in SHOW_FIELDS]
    WholeShow = defstruct("WholeShow", _added, bases=(Show,), module=__name__, kw_only=True)
