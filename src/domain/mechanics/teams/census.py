"""Each team's sums. They are kept member by member, so that a crowd can be counted again a part at a time."""

from msgspec import Struct


class Entry(Struct, gc=False):
    """What one player adds to their team's sums. A bot adds nothing to the last three."""

    team: int
    is_bot: bool
    is_here: bool
    points: int = 0
    is_head: bool = False  # one of those among whom its new points are shared
    is_member: bool = False  # in the number that screens show


class Census:
    def __init__(self, teams: int) -> None:
        self._entries: dict[str, Entry] = {}
        self.points, self.heads, self.members = [0] * teams, [0] * teams, [0] * teams
        self.people_here, self.bots_here = [0] * teams, [0] * teams

    def note(self, player: str, entry: Entry | None) -> None:
        """It takes the place of their last. None takes them out."""
        if (before := self._entries.get(player)) == entry:
            return
        if before:
            self._add(self._entries.pop(player), -1)
        if entry:
            self._entries[player] = entry
            self._add(entry, 1)

    def _add(self, entry: Entry, times: int) -> None:
        team = entry.team
        (self.bots_here if entry.is_bot else self.people_here)[team] += times * entry.is_here
        self.points[team] += times * entry.points
        self.heads[team] += times * entry.is_head
        self.members[team] += times * entry.is_member
