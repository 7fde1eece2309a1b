"""Work that grows with the crowd, as a generator that pauses wherever its caller may let other rooms play."""

from collections.abc import Generator
from typing import TypeVar

SLICE = 1000  # players or records, which take a few ms

Item = TypeVar("Item")
Sliced = Generator[None, None, Item]


def at_once(work: Sliced[Item]) -> Item:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Item = end.value
        return result
