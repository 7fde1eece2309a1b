"""Keeping two mechanics apart when both use one name for a step, a count or a trait."""

from collections.abc import Mapping


class Keys(dict[str, str]):
    """One mechanic's names, each with the key under which the room stores and tells it.

    A name belongs to the mechanic that reserves it, or else to the first that uses it in this room. For any other the
    key is longer: a door that counts `strikes` beside the mechanic which reserves them gets `door.strikes`.
    """

    def __init__(self, mechanic: str, reserved: Mapping[str, str], taken: dict[str, str]) -> None:
        self._mechanic, self._reserved, self._taken = mechanic, reserved, taken

    def __missing__(self, name: str) -> str:
        if not isinstance(name, str):
            raise TypeError(f"a step, a count or a trait is named by text, not by {name!r}")
        if name not in self._reserved:
            self._taken.setdefault(name, self._mechanic)
        key = self[name] = self.peek(name)
        return key

    def peek(self, name: str) -> str:
        """The key, for reading. It takes no name, so the room stays as it is."""
        owner = self._reserved.get(name) or self._taken.get(name, self._mechanic)
        return name if owner == self._mechanic else f"{self._mechanic}.{name}"
