"""`self.guests`: everyone whom the room knows, whether or not they are here now, and how they stand."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import structs

from ..engine.field.characters import present
from ..engine.players import identity, scores
from ..engine.records import Player
from ..engine.room import Room
from ..wire.base import Refused
from ..wire.parts import Person

ACTIVE_MS = 90_000


class Guests:
    def __init__(self, room: Room) -> None:
        self._room = room

    @property
    def everyone(self) -> Mapping[str, Player]:
        """By id. One who has not joined, or was removed, has no name. A full room may forget some."""
        return self._room.players

    @property
    def is_anyone_connected(self) -> bool:
        return bool(self._room.online)

    def present(self, player: str | None, refusal: str = "no character") -> Player:
        """The caller's record. The call is refused unless they have a character."""
        return present(self._room, player, refusal)

    def check_door(self, *players: str | None) -> None:
        """For a call that needs no character: refuse a stranger while the room is locked."""
        if self._room.record.host.locked:
            for player in players:
                identity.check_door(self._room, player)

    def admit(self, player: str | None, *, for_good: bool) -> Player:
        """The record of a caller who need not have joined, made now if the room lets them in.

        With `for_good` they own something outside the room, so it forgets them only for a guest who joins.
        """
        if player is None:
            raise Refused("anonymous")
        if player in self._room.banned:
            raise Refused("banned")
        self.check_door(player)
        record = identity.admit(self._room, player)
        record.has_belongings |= for_good
        self._room.note_if_droppable(record)
        self._room.save(record)
        return record

    def is_expected(self, player: str) -> bool:
        """Whether they are here, or were in the last two minutes and may only have lost the network."""
        return player in self._room.present or player in self._room.away

    def is_hosts_bot(self, player: str) -> bool:
        """Whether the server itself plays them. `Player.bot` is also true of any client that says so."""
        return player.startswith(identity.BOT)

    def is_active(self, player: str) -> bool:
        """Whether they are connected, and have tapped lately or taken part in the last challenge."""
        room, score = self._room, self._room.scores[player]
        took_part = score.notes_for >= max(1, room.record.challenges_started - bool(room.round.run))
        return player in room.online and (took_part or scores.tapped_within(room, score, ACTIVE_MS))

    def person(self, player: str | None) -> Person | None:
        """For a view: someone's id and name. A name that the host has removed is empty."""
        return self._room.person(player)

    def portrait(self, player: str | None) -> dict[str, Any] | None:
        """The same with their look, so that a screen can draw one who is not among its characters."""
        record = self._room.players.get(player or "")
        if record is None or record.look is None or not record.name:
            return None
        return {"id": record.id, "name": record.name, "look": structs.asdict(record.look)}

    def points(self, player: str) -> int:
        score = self._room.scores.get(player)
        return score.points if score else 0

    def counts(self, player: str) -> Mapping[str, int]:
        """What every mechanic has counted for them."""
        return self._room.scores[player].counts

    def rank(self, player: str) -> int | None:
        """From 1, and shared by equal points. A bot has none, nor has a guest with no name."""
        return self._room.ranking.rank(player)

    def best_first(self) -> Iterator[str]:
        """Everyone who has a rank."""
        return self._room.ranking.best_first()
