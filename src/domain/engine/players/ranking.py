"""Who is ahead of whom, at a cost that follows points and not the size of the crowd."""

from collections.abc import Iterator


class Ranking:
    """Players with equal points share a rank, and are listed in the order in which they got there."""

    def __init__(self) -> None:
        self._points: dict[str, int] = {}
        self._holders: list[dict[str, None]] = [{}]  # by points
        self._above: list[int] = [0]  # by points: how many have more

    def put(self, player: str, points: int) -> None:
        """Add a player, or raise their points."""
        before = self._points.get(player, 0)
        while len(self._above) <= points:
            self._above.append(0)
            self._holders.append({})
        for passed in range(before, points):
            self._above[passed] += 1
        self._holders[before].pop(player, None)
        self._holders[points][player] = None
        self._points[player] = points

    def fill(self, players: dict[str, int]) -> None:
        """Start from many players at once."""
        self._points = players
        self._holders = [{} for _ in range(max(players.values(), default=0) + 1)]
        for player, points in players.items():
            self._holders[points][player] = None
        self._above, ahead = [], len(players)
        for holders in self._holders:
            ahead -= len(holders)
            self._above.append(ahead)

    def remove(self, player: str) -> None:
        points = self._points.pop(player, None)
        if points is not None:
            del self._holders[points][player]
            for passed in range(points):
                self._above[passed] -= 1

    def __contains__(self, player: str) -> bool:
        return player in self._points

    def rank(self, player: str) -> int | None:
        points = self._points.get(player)
        return None if points is None else self._above[points] + 1

    def count_from(self, points: int) -> int:
        """How many have at least these points, which someone has."""
        return self._above[points] + len(self._holders[points])

    def best_first(self) -> Iterator[str]:
        for holders in reversed(self._holders):
            yield from holders
