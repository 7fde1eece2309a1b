"""The mechanics that a server has, and every call that its rooms answer."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

import msgspec

from ...wire.base import Command, Message, name_of
from ...wire.snapshot import Snapshot
from ..story.problem import Problem
from ..story.show import SHOW_VIEW, Show, show_with
from .calls import Method
from .declarations import check_declarations, declared, declared_view, methods_of, wire_names
from .hooks import RUNNING, ChallengeHooks, Hooks
from .shapes import Shapes


class Catalog:
    """`plugins` come from other packages. All that they name begins with their own name, and their answers are checked.

    `methods` are the engine's own calls, and `messages` the documented forms of its messages.
    Raises `ValueError` if two mechanics want one name, or one is declared wrongly.
    """

    def __init__(
        self,
        shipped: Iterable[type[Hooks]],
        plugins: Iterable[type[Hooks]],
        methods: Mapping[type[Command], Method],
        messages: Mapping[type[Message], type[Message]],
    ) -> None:
        self.plugins = tuple(plugins)
        self.checked = set(self.plugins)
        self.methods = dict(methods)
        self.mechanics: dict[str, type[Hooks]] = {}
        self.reserved: dict[str, str] = {}  # a name → the mechanic that has it
        for kind in (*shipped, *self.plugins):
            self._add(kind)
        for kind in self.mechanics.values():
            for used in kind.uses:
                if self.mechanics.get(used.name) is not used:
                    raise ValueError(f"'{kind.name}' uses '{used.name}', which is not installed")
        self.shipped = {name for name, kind in self.mechanics.items() if kind not in self.plugins}
        self.users = {name: self._with_users({name}) for name in self.mechanics}
        self.views = {name: view for name, kind in self.mechanics.items() if (view := declared_view(kind))}
        self.challenges = [name for name, kind in self.mechanics.items() if issubclass(kind, ChallengeHooks)]
        self.show = show_with(tuple(field for kind in self.mechanics.values() for field in kind.show_fields))
        self.shapes = Shapes({**messages, Snapshot: self._with_views(messages[Snapshot])}, self.reserved)

    def check(self, show: Show) -> None:
        """Raises `Problem`, naming the act, if these mechanics cannot play the show."""
        for number, act in enumerate(show.acts, 1):
            place = f"{number} ({act.name})"
            for name, options in act.mechanics.items():
                kind = self.mechanics.get(name)
                if kind is None:
                    english = "act {act} plays '{name}', which is none of {names}"
                    raise Problem("no-mechanic", english, act=place, name=name, names=", ".join(self.mechanics))
                for needed in kind.needs:
                    if needed not in act.mechanics and not self.mechanics.get(needed, Hooks).always:
                        english = "act {act} plays '{name}', which needs '{needed}' beside it"
                        raise Problem("needs", english, act=place, name=name, needed=needed)
                if detail := _misfit(options, declared(kind, "options")):
                    english = "act {act} has a bad option for '{name}': {detail}"
                    raise Problem("option", english, act=place, name=name, detail=detail)

    def _add(self, kind: type[Hooks]) -> None:
        check_declarations(kind)
        if self.mechanics.setdefault(kind.name, kind) is not kind or kind.name in (SHOW_VIEW, RUNNING):
            raise ValueError(f"another mechanic is already named '{kind.name}'")
        view_fields = wire_names(declared_view(kind))
        for name in (*kind.reserves, *view_fields):
            if self.reserved.setdefault(name, kind.name) != kind.name:
                raise ValueError(f"the name '{name}' is already reserved by '{self.reserved[name]}'")
        # So that no plug-in can take a name that a later version of Hellowin will use.
        prefix = kind.name if kind in self.plugins else ""
        settings = declared(kind, "settings").__struct_fields__
        for name in (*view_fields, *settings, *(field.name for field in kind.show_fields)):
            if not name.replace("_", "-").startswith(prefix):
                raise ValueError(f"the name of its field '{name}' must begin with '{prefix}'")
        for command, method in methods_of(kind):
            name = name_of(command)
            if prefix and not name.startswith(f"{prefix}."):
                raise ValueError(f"the tag of {command.__name__} must begin with '{prefix}.', but it is '{name}'")
            if name in map(name_of, self.methods):
                raise ValueError(f"there is already a call named '{name}'")
            self.methods[command] = method

    def _with_users(self, names: set[str]) -> set[str]:
        """These mechanics, and all that use one of them, directly or not."""
        users = {name for name, kind in self.mechanics.items() if any(it.name in names for it in kind.uses)}
        return names if users <= names else self._with_users(names | users)

    def _with_views(self, documented: type[Message]) -> type[Message]:
        fields = (field for view in self.views.values() for field in msgspec.structs.fields(view))
        added = [(it.name, it.type | None, None) for it in fields if it.name not in documented.__struct_fields__]
        whole = msgspec.defstruct(documented.__name__, added, bases=(documented,), kw_only=True)
        return whole if added and issubclass(whole, Message) else documented


def _misfit(options: Mapping[str, object], kind: type[msgspec.Struct]) -> str:
    known = kind.__struct_encode_fields__
    for name in options:
        if name not in known:
            meant = get_close_matches(name, known, 1)
            return f"there is no `{name}`." + (f" Did you mean `{meant[0]}`?" if meant else "")
    try:
        msgspec.convert(options, kind)
    except msgspec.ValidationError as error:
        return str(error)
    return ""
