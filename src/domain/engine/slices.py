"""Work that grows with the crowd, as a generator that pauses wherever its caller may let other rooms play."""

from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

SLICE = 1000  # players or records, which take a few ms

Item = TypeVar("Item")
Sliced = Generator[None, None, Item]


class Steps(Generic[Item]):
    """Iterate over it to do the work a slice at a time. It has the `result` after that."""

    result: Item

    def __init__(self, work: Sliced[Item]) -> None:
        self._work = work

    def __iter__(self) -> Iterator[None]:
        self.result = yield from self._work


def at_once(work: Sliced[Item]) -> Item:
    steps = Steps(work)
    list(steps)
    return steps.result
