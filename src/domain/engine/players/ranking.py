"""Who is ahead of whom, at a cost that grows neither with the points given nor much with the crowd."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator


class Ranking:
    """Players with equal points share a rank, and are listed in the order in which they got there."""

    def __init__(self) -> None:
        self._points: dict[str, int] = {}
        self._holders: dict[int, dict[str, None]] = {}  # by points
        self._all: list[int] = []  # everyone's points, the lowest first

    def put(self, player: str, points: int) -> None:
        """Add a player, or change their points."""
        if self._points.get(player) == points - 1:  # the usual step, for which nobody else's place moves
            self._leave_holders(player, points - 1)
            self._all[bisect_left(self._all, points) - 1] = points
        else:
            self.remove(player)
            insort(self._all, points)
        self._points[player] = points
        self._holders.setdefault(points, {})[player] = None

    def fill(self, players: dict[str, int]) -> None:
        """Start from many players at once."""
        self._points, self._holders, self._all = players, {}, sorted(players.values())
        for player, points in players.items():
            self._holders.setdefault(points, {})[player] = None

    def remove(self, player: str) -> None:
        points = self._points.pop(player, None)
        if points is not None:
            del self._all[bisect_right(self._all, points) - 1]
            self._leave_holders(player, points)

    def __contains__(self, player: str) -> bool:
        return player in self._points

    def rank(self, player: str) -> int | None:
        points = self._points.get(player)
        return None if points is None else self.count_from(points + 1) + 1

    def count_from(self, points: int) -> int:
        """How many have at least these points."""
        return len(self._all) - bisect_left(self._all, points)

    def best_first(self) -> Iterator[str]:
        left = len(self._all)
        while left:
            holders = self._holders[self._all[left - 1]]
            yield from holders
            left -= len(holders)

    def _leave_holders(self, player: str, points: int) -> None:
        del self._holders[points][player]
        if not self._holders[points]:
            del self._holders[points]
